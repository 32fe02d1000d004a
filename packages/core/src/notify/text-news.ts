import type { ObjectQuery } from '@mikro-orm/postgresql';
import type { NewsChannel, NotificationKind } from '@reunion/contracts';
import { User } from '../model/account.entities.ts';
import { findPluginStates } from '../model/plugin-state.ts';
import type { TenantContext } from '../platform/context.ts';
import { queueText, waitForNumber } from '../texting/queue-text.ts';
import { findBudget, hasRoom, type Use } from '../texting/text-budget.ts';
import type { TextMessage } from '../texting/text-message.entity.ts';
import { refusalOfNumber, sendsTexts } from '../texting/text-reach.ts';
import { type News, subjectsOf } from './channels.ts';
import { isMuted } from './muted-alerts.ts';
import { isLeftUnsaid } from './news-text.ts';
import { ALERTS, NUDGES, TOPICS } from './notification-kinds.ts';
import { failText } from './text-outcomes.ts';

// Counted apart, so that a flood of tips cannot keep a pick-up code from its owner.
const NUDGES_A_DAY = 5;
const DECISIONS_A_DAY = 10;
const PAGES_A_DAY = 40;
const PUBLIC_ALERTS_A_DAY = 6;

export type Handset = Pick<TextMessage, 'phone' | 'language' | 'senderId'>;

export function handsetOfAccount({ id, phone, language }: User): Handset | undefined {
  return phone ? { phone, language, senderId: id } : undefined;
}

/** A public alert goes to many, and must leave room for what is decided about one. */
export function budgetUseOf({ kind }: TextMessage): Use {
  const canWait = kind && (NUDGES.includes(kind) || TOPICS[kind] === 'public-alerts');
  return canWait ? 'nudge' : 'decision';
}

/** The kinds that are counted with this one, and how many of them a number gets in a day. */
function allowanceOf(kind: NotificationKind): [ObjectQuery<TextMessage>['kind'], number] {
  if (kind === 'case-urgent') return [kind, PAGES_A_DAY];
  if (ALERTS.includes(kind)) return [kind, PUBLIC_ALERTS_A_DAY];
  if (NUDGES.includes(kind)) return [NUDGES, NUDGES_A_DAY];
  return [{ $nin: [...NUDGES, ...ALERTS] }, DECISIONS_A_DAY];
}

/** Gives `call` if the day's budget is spent, and nothing if this number gets no such text. */
export async function textNews(
  ctx: TenantContext,
  handset: Handset,
  news: News,
  isMailed: boolean,
): Promise<NewsChannel | undefined> {
  const { kind, other = null, matters } = news;
  const { phone } = handset;
  const isNudge = NUDGES.includes(kind);
  const isAlert = ALERTS.includes(kind);
  if (!(matters || isNudge || isAlert) || !sendsTexts(ctx, await findPluginStates(ctx)))
    return undefined;

  const budget = await findBudget(ctx);
  if (refusalOfNumber(budget, phone) || (await isMuted(ctx, phone, 'text', TOPICS[kind])))
    return undefined;
  const [kinds, most] = allowanceOf(kind);
  if (await waitForNumber(ctx, { phone, purpose: 'news', kind: kinds }, most)) return undefined;

  const about = { kind, other, ...subjectsOf(news) };
  // What a text leaves unsaid is told in another way, whether or not the text arrives.
  const callIfLost = !isAlert && !isLeftUnsaid(about) && !(isNudge && isMailed);
  const text = queueText(ctx, { purpose: 'news', matters: callIfLost, ...handset, ...about });
  // The budget is spent at sending. This look is for the dialog, which says who will be told how.
  if (hasRoom(budget, budgetUseOf(text))) return 'text';
  await failText(ctx, text, 'budget');
  return callIfLost ? 'call' : undefined;
}
