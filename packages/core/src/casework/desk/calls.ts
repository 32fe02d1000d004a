import type { ObjectQuery } from '@mikro-orm/postgresql';
import {
  type CallView,
  fillMessage,
  issue,
  type Language,
  type NewAttempt,
  type Page,
  type QueueQuery,
} from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { User } from '../../model/account.entities.ts';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { lockCases } from '../../model/locks.ts';
import { onDeskOf } from '../../model/office-desk.ts';
import { Report } from '../../model/report.entity.ts';
import { isUrgent } from '../../model/report.policy.ts';
import { presentMention } from '../../model/report.presenter.ts';
import { ofOpenCase } from '../../model/restriction.ts';
import { listQueue } from '../../model/urgent-first.ts';
import { findAccountBehind, fullNameOf } from '../../model/users.ts';
import { Call } from '../../notify/call.entity.ts';
import { DEATH } from '../../notify/notification-kinds.ts';
import { describePickUp, pickUpOfNews } from '../../notify/pick-up-news.ts';
import { NEWS_TEXTS } from '../../notify/texts/news-texts.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { setReporter } from '../../reports/guests/change-reporter.ts';
import { hasOwnPage } from '../../reports/lifecycle/deaths.ts';
import { closeToldDeaths } from '../../reports/lifecycle/transition.ts';
import { afterNewReporter } from '../conversations/pass-to-desk.ts';

const RECENT_LOSSES = 10;

const WITH_PEOPLE = {
  populate: ['report.category', 'report.photos', 'claimant', 'claim.lostReport'],
  strategy: 'select-in',
} as const;

export function listCalls(ctx: TenantContext, query: QueueQuery): Promise<Page<Call>> {
  return listQueue(ctx, query, 'report_id', ({ where, ...window }) =>
    ctx.em.find(
      Call,
      { $and: [where, onDeskOf(ctx.viewer, query.office, 'report_id')] },
      { ...window, ...WITH_PEOPLE },
    ),
  );
}

async function findCall(ctx: TenantContext, where: ObjectQuery<Call>): Promise<Call> {
  const open = ofOpenCase(ctx.viewer, 'report_id');
  const call = await ctx.em.findOne(Call, { $and: [where, open] }, WITH_PEOPLE);
  if (!call) throw new Problem('not_found');
  return call;
}

/** A family with an account or a link would learn of the death from their report's page. */
function canGiveUp({ reason, report }: Call): boolean {
  return reason !== DEATH || report?.direction !== 'lost' || !hasOwnPage(report);
}

export async function recordAttempt(
  ctx: TenantContext,
  id: string,
  { result, note, inPerson }: NewAttempt,
): Promise<Call> {
  await lockCases(ctx);
  const call = await findCall(ctx, { id });
  if (result === 'given-up' && !canGiveUp(call))
    throw invalidField('result', issue('must_be_told'));
  if (result === 'given-up' && !note) throw invalidField('note', issue('required'));

  const { report } = call;
  const attempt = { result, note, actorId: ctx.viewer.userId, at: clock.now().toISOString() };
  call.attempts = [...call.attempts, attempt];
  audit(ctx, `call.${result}`, id, [], report ? [report.id] : []);
  const happening =
    inPerson && result === 'reached' ? 'told-in-person' : (`call-${result}` as const);
  if (report) addToTimeline(ctx, report, happening, { text: note });
  if (result === 'reached' || result === 'given-up') ctx.em.remove(call);
  if (call.reason === DEATH) {
    await ctx.em.flush();
    await closeToldDeaths(ctx);
  }
  return call;
}

/** Staff have rung a number that was long unused, and found that it is still the reporter's. */
export async function giveBack(ctx: TenantContext, id: string, note: string): Promise<void> {
  await lockCases(ctx);
  const call = await findCall(ctx, { id, reason: 'number-returned' });
  if (!call.report || !call.claimant) throw new Problem('not_found');

  setReporter(ctx, call.report, call.claimant);
  await afterNewReporter(ctx, [call.report.id]);
  await recordAttempt(ctx, id, { result: 'reached', note });
}

function phonesOf(
  contact?: Report['contact'],
  ofAccount?: string | null,
): Pick<CallView, 'phone' | 'otherPhone'> {
  const numbers = [contact?.phone, contact?.otherPhone, ofAccount].flatMap((one) => one || []);
  const [phone = '', otherPhone] = new Set(numbers);
  return { phone, otherPhone };
}

async function personToCall(
  ctx: TenantContext,
  { report, claimant, claim }: Call,
): Promise<Pick<CallView, 'name' | 'phone' | 'otherPhone' | 'email'>> {
  if (claimant) {
    const account = { name: fullNameOf(claimant), email: claimant.email ?? '' };
    if (claimant.phone) return { ...account, phone: claimant.phone };

    // The report of its loss may have a number.
    const theirs = {
      reporterId: claimant.id,
      direction: 'lost',
      filedByStaff: false,
      restrictedTo: null,
      deletedAt: null,
    } as const;
    const losses = await ctx.em.find(Report, theirs, {
      orderBy: { id: 'desc' },
      limit: RECENT_LOSSES,
    });
    const contacts = [claim?.lostReport, ...losses].map((lost) => lost?.contact);
    return { ...account, ...phonesOf(contacts.find((contact) => phonesOf(contact).phone)) };
  }

  const { name = '', email = '' } = report?.contact ?? {};
  const account = await findAccountBehind(ctx, report);
  return {
    name: name || (account ? fullNameOf(account) : ''),
    ...phonesOf(report?.contact, account?.phone),
    email: email || (account?.email ?? ''),
  };
}

export async function presentCall(
  ctx: TenantContext,
  call: Call,
  language: Language,
): Promise<CallView> {
  const { id, reason, report, attempts, createdAt } = call;
  const mention = presentMention(ctx, report);
  const actors = await ctx.em.find(User, { id: attempts.flatMap(({ actorId }) => actorId ?? []) });
  if (report) noteRead(ctx, report, ['contact']);
  const texts = NEWS_TEXTS[language];
  const headline = fillMessage(texts.headlines[reason], {
    report: mention?.title || (report?.reference ?? call.reference),
  });
  const pickUp = await pickUpOfNews(ctx, { kind: reason, report, conversation: call.claim });

  return {
    id,
    reportId: report?.id ?? null,
    report: mention,
    ...(await personToCall(ctx, call)),
    reason,
    urgent: report !== null && isUrgent(report),
    canGiveUp: canGiveUp(call),
    message: [headline, ...(pickUp ? describePickUp(texts, pickUp) : [])].join('\n'),
    attempts: attempts.map(({ result, note, actorId, at }) => {
      const actor = actors.find((user) => user.id === actorId);
      return { result, note, by: actor ? fullNameOf(actor) : '', createdAt: at };
    }),
    createdAt: createdAt.toISOString(),
  };
}
