import { languageFor } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import * as z from 'zod';
import { User } from '../model/account.entities.ts';
import { isStaff } from '../model/report.policy.ts';
import { viewerOf } from '../model/viewer-of.ts';
import { type TenantContext, type TenantScope, transaction, VISITOR } from '../platform/context.ts';
import { defineJob } from '../platform/jobs/job.ts';
import type { Mail } from '../platform/mail/mailer.ts';
import { mutedTopics } from './muted-alerts.ts';
import { composeNews, isUnchecked } from './news-mail.ts';
import { TOPICS } from './notification-kinds.ts';
import { UnsentMail } from './unsent-mail.entity.ts';

const TO_UNCHECKED_ADDRESS = { name: 'mails-to-unchecked', max: 6, seconds: 24 * 60 * 60 };
const PARTS = ['report.category', 'other.category', 'conversation', 'message'] as const;

/** Who reads it and what they may see is settled now, as either may have changed while it waited. */
async function prepare(
  ctx: TenantContext,
  id: string,
): Promise<{ mail: Mail; unchecked: boolean } | undefined> {
  const unsent = await ctx.em.findOne(UnsentMail, { id }, { populate: PARTS });
  if (!unsent || unsent.report.deletedAt) return undefined;
  const { kind, reader, email, report } = unsent;

  const topic = reader === 'staff' ? 'desk' : TOPICS[kind];
  if ((await mutedTopics(ctx, email, 'mail')).includes(topic)) return undefined;

  const account = await ctx.em.findOne(User, { email });
  if (account?.disabledAt) return undefined;
  const signsIn = reader === 'account' || reader === 'staff';
  const viewer = signsIn && account ? viewerOf(ctx, account) : VISITOR;
  const stillTheirs = {
    account: account !== null,
    staff: isStaff(viewer),
    contact: report.contact?.email === email,
    sender: true,
  };
  if (!stillTheirs[reader]) return undefined;

  const language = languageFor(ctx.tenant.settings, account?.language ?? unsent.language);
  const mail = composeNews({ ...ctx, viewer }, unsent, { topic, language });
  return { mail, unchecked: isUnchecked(unsent) };
}

/** Anyone can give anyone's address, so past a few mails a day the rest are dropped. */
async function sendSparingly({ platform, tenant, log }: TenantScope, mail: Mail): Promise<void> {
  const counter = platform.rateLimits.counter(tenant.id, TO_UNCHECKED_ADDRESS, mail.to);
  try {
    await counter.take();
  } catch (error) {
    if (error instanceof Problem) return;
    throw error;
  }
  await platform.sendMail(mail, log).catch(async (error: unknown) => {
    await counter.giveBack();
    throw error;
  });
}

export const mailNewsJob = defineJob({
  name: 'mail-news',
  lane: 'mail',
  payload: z.object({ id: z.uuid() }),
  async run(scope, { id }) {
    const ready = await transaction(scope, (ctx) => prepare(ctx, id));
    if (ready?.unchecked) await sendSparingly(scope, ready.mail);
    else if (ready) await scope.platform.sendMail(ready.mail, scope.log);
    // Should the worker die just here, the mail goes again under the same Message-ID.
    await transaction(scope, ({ em }) => em.nativeDelete(UnsentMail, { id }));
  },
});
