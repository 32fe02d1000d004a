import { fillMessage, languageFor } from '@reunion/contracts';
import * as z from 'zod';
import { User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { composeMail } from '../../platform/mail/compose-mail.ts';
import { sendFromJob } from '../../platform/mail/send-from-job.ts';
import { MAIL_TEXTS } from './mail-texts.ts';

const changeSchema = z.enum(['enabled', 'disabled', 'reset']);

export const mailTwoStepChangeJob = defineJob({
  name: 'mail-two-step-change',
  lane: 'mail',
  payload: z.object({ userId: z.uuid(), change: changeSchema }),
  async run(scope, { userId, change }) {
    const user = await transaction(scope, ({ em }) =>
      em.findOne(User, { id: userId, disabledAt: null }),
    );
    if (!user?.email) return;

    const language = languageFor(scope.tenant.settings, user.language);
    const texts = MAIL_TEXTS[language];
    const mail = composeMail(scope, {
      to: user.email,
      language,
      subject: fillMessage(texts.subject, { portal: scope.tenant.name }),
      blocks: [{ text: texts[change] }, { warning: texts.unexpected }],
    });
    await sendFromJob(scope, mail);
  },
});

/** Tells the audit log and the account's owner, who may not be the one who did it. */
export function announceChange(
  ctx: TenantContext,
  { id }: User,
  change: z.output<typeof changeSchema>,
): void {
  audit(ctx, `two-step.${change}`, id);
  enqueue(ctx, mailTwoStepChangeJob, { userId: id, change });
}
