import { CLAIM_TRIES, issue, type Language, type NewClaim, type NewTip } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { Conversation } from '../../model/conversation.entity.ts';
import { hasReporterToTell, UNDER_WAY } from '../../model/conversation.policy.ts';
import { WITH_CONVERSATION_PARTS } from '../../model/find-case.ts';
import { findVisibleReport, findVisibleReports } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import type { Report } from '../../model/report.entity.ts';
import { ACTIVE_STATUSES, isActive, isReporter } from '../../model/report.policy.ts';
import { findViewer, fullNameOf } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import { personOf, type TenantContext } from '../../platform/context.ts';
import { hashToken } from '../../platform/tokens.ts';
import { listMatchesOf } from '../matches/list-matches.ts';
import type { Volume } from './message-limits.ts';
import { isShutOut } from './pass-to-desk.ts';
import { relayMessage } from './relay-message.ts';

type Opening = Pick<Conversation, 'kind' | 'report' | 'sender'> &
  Partial<Pick<Conversation, 'lostReport' | 'fingerprint'>>;

async function begin(
  ctx: TenantContext,
  opening: Opening,
  text: string,
  volume?: Volume,
): Promise<Conversation> {
  const { kind, report } = opening;
  if (!isActive(report)) throw new Problem('report_closed');

  const conversation = ctx.em.create(Conversation, {
    id: newId(),
    state: 'open',
    lostReport: null,
    fingerprint: null,
    ...opening,
    senderId: personOf(ctx),
    deskOnly: !hasReporterToTell(report) || (await isShutOut(ctx, report)),
    reachedReporter: false,
    madePair: false,
    awaitsStaff: false,
    createdAt: clock.now(),
  });
  audit(ctx, `${kind}.sent`, conversation.id, [], [report.id]);
  addToTimeline(ctx, report, `${kind}-received`);
  await relayMessage(ctx, conversation, 'sender', text, volume);
  return conversation;
}

export async function sendTip(
  ctx: TenantContext,
  reportId: string,
  tip: NewTip,
  { language, idempotencyKey, ...volume }: Volume & { language: Language; idempotencyKey?: string },
): Promise<Conversation> {
  await lockCases(ctx);
  const request = [idempotencyKey, reportId, ctx.viewer.userId, tip];
  const fingerprint = idempotencyKey ? hashToken(JSON.stringify(request)) : null;
  const earlier =
    fingerprint && (await ctx.em.findOne(Conversation, { fingerprint }, WITH_CONVERSATION_PARTS));
  if (earlier) return earlier;

  const report = await findVisibleReport(ctx, reportId);
  const { text, ...typed } = tip;
  const account = personOf(ctx) ? await findViewer(ctx) : undefined;
  const phone = typed.phone || (account?.phone ?? '');
  const sender = { ...typed, email: account?.email ?? typed.email, phone, language };
  return begin(ctx, { kind: 'tip', report, sender, fingerprint }, text, volume);
}

/** The report that the claimant named, or else the one of theirs that strongly matches. */
async function findLoss(ctx: TenantContext, found: Report, id?: string): Promise<Report | null> {
  const { subject } = found.category;
  const reporterId = ctx.viewer.userId;
  const mine = {
    reporterId,
    direction: 'lost',
    status: ACTIVE_STATUSES,
    category: { subject },
  } as const;
  if (id) {
    const [named] = await findVisibleReports(ctx, { id, ...mine });
    if (!named) throw invalidField('lostReportId', issue('not_your_report'));
    return named;
  }

  const { items } = await listMatchesOf(ctx, mine, { limit: 100 });
  const matched = items.find(
    (match) =>
      match.found === found &&
      (match.state === 'confirmed' || match.sharedAssessment?.band === 'strong'),
  );
  return matched?.lost ?? null;
}

export async function sendClaim(
  ctx: TenantContext,
  reportId: string,
  { proof, name, lostReportId }: NewClaim,
): Promise<Conversation> {
  await lockCases(ctx);
  const report = await findVisibleReport(ctx, reportId);
  const isThing = report.category.subject !== 'person';
  if (!isThing || report.direction !== 'found' || isReporter(ctx.viewer, report)) {
    throw new Problem('not_claimable');
  }

  const account = await findViewer(ctx);
  const earlier = await ctx.em.find(Conversation, { kind: 'claim', report, senderId: account.id });
  if (earlier.some(({ state }) => UNDER_WAY.includes(state))) {
    throw new Problem('claim_open');
  }
  if (earlier.length >= CLAIM_TRIES) throw new Problem('claim_tries_used', { max: CLAIM_TRIES });

  const lostReport = await findLoss(ctx, report, lostReportId);
  const sender = {
    name: name || fullNameOf(account) || (lostReport?.contact?.name ?? ''),
    email: account.email ?? '',
    phone: account.phone ?? '',
    language: account.language,
  };
  return begin(ctx, { kind: 'claim', report, sender, lostReport }, proof);
}
