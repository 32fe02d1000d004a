import { fillMessage, languageFor } from '@reunion/contracts';
import * as z from 'zod';
import { User } from '../../model/account.entities.ts';
import { ACTIVE_ADMIN } from '../../model/admins.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { composeMail } from '../../platform/mail/compose-mail.ts';
import { sendFromJob } from '../../platform/mail/send-from-job.ts';
import { MAIL_TEXTS } from './mail-texts.ts';

const noticeSchema = z.enum(['keys-stopped', 'plugins-stopped', 'domain-lapsed']);
type Notice = z.output<typeof noticeSchema>;

const PAGES: Record<Notice, string> = {
  'keys-stopped': '/admin/api-keys',
  'plugins-stopped': '/admin/plugins',
  'domain-lapsed': '/admin/domain',
};

export const mailAdminJob = defineJob({
  name: 'mail-admin',
  lane: 'mail',
  payload: z.object({ userId: z.uuid(), notice: noticeSchema }),
  async run(scope, { userId, notice }) {
    const admin = await transaction(scope, ({ em }) =>
      em.findOne(User, { ...ACTIVE_ADMIN, id: userId }),
    );
    if (!admin?.email) return;

    const language = languageFor(scope.tenant.settings, admin.language);
    const { subject, text, action } = MAIL_TEXTS[language][notice];
    const mail = composeMail(scope, {
      to: admin.email,
      language,
      subject: fillMessage(subject, { portal: scope.tenant.name }),
      blocks: [{ text }, { label: action, path: PAGES[notice] }],
    });
    await sendFromJob(scope, mail);
  },
});

/** For something that has stopped working by itself, and that only an admin can mend. */
export async function mailAdmins(ctx: TenantContext, notice: Notice): Promise<void> {
  for (const { id } of await ctx.em.find(User, ACTIVE_ADMIN))
    enqueue(ctx, mailAdminJob, { userId: id, notice });
}
