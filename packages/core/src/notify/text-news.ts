import type { NewsChannel } from '@reunion/contracts';
import { findPluginStates } from '../model/plugin-state.ts';
import type { TenantContext } from '../platform/context.ts';
import { queueText, waitForNumber } from '../texting/queue-text.ts';
import { findBudget, hasRoom, type Use } from '../texting/text-budget.ts';
import type { TextMessage } from '../texting/text-message.entity.ts';
import { refusalOfNumber, sendsTexts } from '../texting/text-reach.ts';
import { type News, subjectsOf } from './channels.ts';
import { isMuted } from './muted-alerts.ts';
import { isLeftUnsaid } from './news-text.ts';
import { NUDGES, TOPICS } from './notification-kinds.ts';
import { failText } from './text-outcomes.ts';

// Counted apart, so that a flood of tips cannot keep a pick-up code from its owner.
const NUDGES_A_DAY = 5;
const DECISIONS_A_DAY = 10;

export type Handset = Pick<TextMessage, 'phone' | 'language' | 'senderId'>;

export function budgetUseOf({ kind }: TextMessage): Use {
  return kind && NUDGES.includes(kind) ? 'nudge' : 'decision';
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
  if (!(matters || isNudge) || !sendsTexts(ctx, await findPluginStates(ctx))) return undefined;

  const budget = await findBudget(ctx);
  if (refusalOfNumber(budget, phone) || (await isMuted(ctx, phone, 'text', TOPICS[kind])))
    return undefined;
  const such = { phone, purpose: 'news', kind: isNudge ? NUDGES : { $nin: NUDGES } } as const;
  if (await waitForNumber(ctx, such, isNudge ? NUDGES_A_DAY : DECISIONS_A_DAY)) return undefined;

  const about = { kind, other, ...subjectsOf(news) };
  // What a text leaves unsaid is told in another way, whether or not the text arrives.
  const callIfLost = !isLeftUnsaid(about) && !(isNudge && isMailed);
  const text = queueText(ctx, { purpose: 'news', matters: callIfLost, ...handset, ...about });
  // The budget is spent at sending. This look is for the dialog, which says who will be told how.
  if (hasRoom(budget, budgetUseOf(text))) return 'text';
  await failText(ctx, text, 'budget');
  return callIfLost ? 'call' : undefined;
}
