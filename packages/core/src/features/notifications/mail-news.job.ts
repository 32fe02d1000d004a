import * as z from 'zod';
import { type TenantContext, transaction, VISITOR } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import type { Mail } from '../../platform/mail/mailer.ts';
import { User } from '../accounts/account.entities.ts';
import { isStaff } from '../reports/report.policy.ts';
import { mutedTopics } from './muted-alerts.ts';
import { composeNews } from './news-mail.ts';
import { TOPICS } from './notification-kinds.ts';
import { UnsentMail } from './unsent-mail.entity.ts';

const PARTS = ['report.category', 'other.category', 'conversation', 'message'] as const;

/** Who reads it and what they may see is settled now, as either may have changed while it waited. */
async function prepare(ctx: TenantContext, id: string): Promise<Mail | undefined> {
  const unsent = await ctx.em.findOne(UnsentMail, { id }, { populate: PARTS });
  if (!unsent || unsent.report.deletedAt) return undefined;
  const { kind, reader, email, report } = unsent;

  const topic = reader === 'staff' ? 'desk' : TOPICS[kind];
  if ((await mutedTopics(ctx, email, 'mail')).includes(topic)) return undefined;

  const account = await ctx.em.findOne(User, { email });
  const signsIn = reader === 'account' || reader === 'staff';
  const viewer = signsIn && account ? { role: account.role, userId: account.id } : VISITOR;
  const stillTheirs = {
    account: account !== null,
    staff: isStaff(viewer),
    contact: report.contact?.email === email,
    sender: true,
  };
  if (!stillTheirs[reader]) return undefined;

  const language = account?.language ?? unsent.language;
  return composeNews({ ...ctx, viewer }, unsent, { topic, language });
}

export const mailNewsJob = defineJob({
  name: 'mail-news',
  lane: 'mail',
  payload: z.object({ id: z.uuid() }),
  async run(scope, { id }) {
    const mail = await transaction(scope, (ctx) => prepare(ctx, id));
    // Should the worker die between these two lines, the mail goes again under the same Message-ID.
    if (mail) await scope.platform.sendMail(mail, scope.log);
    await transaction(scope, ({ em }) => em.nativeDelete(UnsentMail, { id }));
  },
});
