import { languageFor } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { User } from '../model/account.entities.ts';
import { isStaff } from '../model/report.policy.ts';
import { isClosedTo } from '../model/restriction.ts';
import { viewerOf } from '../model/viewer-of.ts';
import { clock } from '../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction, VISITOR } from '../platform/context.ts';
import { defineJob } from '../platform/jobs/job.ts';
import type { Mail } from '../platform/mail/mailer.ts';
import { CALL_AFTER_MS, dropCallTo, queueCall } from './call-queue.ts';
import { isMuted } from './muted-alerts.ts';
import { composeNews, isUnchecked } from './news-mail.ts';
import { FAREWELLS, staffTopicOf, TO_CLAIMANT, TOPICS } from './notification-kinds.ts';
import { pickUpOfNews } from './pick-up-news.ts';
import { MAIL_NEWS, UnsentMail } from './unsent-mail.entity.ts';

const TO_UNCHECKED_ADDRESS = { name: 'mails-to-unchecked', max: 6, seconds: 24 * 60 * 60 };
const PARTS = ['report.category', 'other.category', 'conversation', 'message'] as const;

/** Who reads it and what they may see is settled now, as either may have changed while it waited. */
async function prepare(
  ctx: TenantContext,
  id: string,
): Promise<{ mail: Mail; unchecked: boolean } | undefined> {
  const unsent = await ctx.em.findOne(UnsentMail, { id }, { populate: PARTS });
  if (!unsent) return undefined;

  const { kind, reader, email, report } = unsent;
  if (report?.deletedAt && !FAREWELLS.some((one) => one === kind)) return undefined;

  const topic = reader === 'staff' ? staffTopicOf(kind) : TOPICS[kind];
  const account = await ctx.em.findOne(User, { email });
  const signsIn = reader === 'account' || reader === 'staff';
  const viewer = signsIn && account ? viewerOf(ctx, account) : VISITOR;
  const stillTheirs = {
    account: account !== null,
    staff: isStaff(viewer) && !(report && isClosedTo(viewer, report)),
    contact: report?.contact?.email === email,
    sender: true,
  };
  if (!stillTheirs[reader] || account?.disabledAt || (await isMuted(ctx, email, 'mail', topic))) {
    await callInstead(ctx, id);
    return undefined;
  }

  const language = languageFor(ctx.tenant.settings, account?.language ?? unsent.language);
  const pickUp = await pickUpOfNews(ctx, unsent);
  const mail = composeNews({ ...ctx, viewer }, unsent, { topic, language, pickUp });
  return { mail, unchecked: isUnchecked(unsent) };
}

/** Staff were told that this person would get a mail, so they must hear that they did not. */
async function callInstead(ctx: TenantContext, id: string): Promise<void> {
  const unsent = await ctx.em.findOne(UnsentMail, { id }, { populate: PARTS });
  if (!unsent?.matters || unsent.kind === 'confirm-contact') return;

  const { kind, email, report, reference, conversation } = unsent;
  const isToClaimant = TO_CLAIMANT.includes(kind);
  const claimant = isToClaimant ? await ctx.em.findOne(User, { email }) : null;
  if (isToClaimant ? !claimant : !report) return;

  unsent.matters = false;
  if (report) await dropCallTo(ctx, report, claimant);
  await queueCall(ctx, kind, { report, reference, conversation }, claimant);
}

async function callIfOverdue(ctx: TenantContext, id: string): Promise<void> {
  const overdue = { id, matters: true, createdAt: { $lte: clock.ago(CALL_AFTER_MS) } };
  if (await ctx.em.count(UnsentMail, overdue)) await callInstead(ctx, id);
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
  ...MAIL_NEWS,
  async run(scope, { id }) {
    const ready = await transaction(scope, (ctx) => prepare(ctx, id));
    try {
      if (ready?.unchecked) await sendSparingly(scope, ready.mail);
      else if (ready) await scope.platform.sendMail(ready.mail, scope.log);
    } catch (error) {
      await transaction(scope, (ctx) => callIfOverdue(ctx, id));
      throw error;
    }
    // Should the worker die just here, the mail goes again under the same Message-ID.
    await transaction(scope, ({ em }) => em.nativeDelete(UnsentMail, { id }));
  },
  onFailed: (scope, { id }) => transaction(scope, (ctx) => callInstead(ctx, id)),
});
