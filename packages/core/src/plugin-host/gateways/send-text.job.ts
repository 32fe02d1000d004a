import { segmentsOf, type Submission, Unreachable } from '@reunion/plugin-sdk/server';
import { CODE_MINUTES } from '../../identity/accounts/code-rules.ts';
import { composeCodeText } from '../../identity/accounts/text-code.ts';
import { findPluginStates, type PluginState } from '../../model/plugin-state.ts';
import { CALL_AFTER_MS } from '../../notify/call-queue.ts';
import {
  composeNewsText,
  composeTestText,
  linkKeyOf,
  whyNotToSend,
} from '../../notify/news-text.ts';
import { pickUpOfNews } from '../../notify/pick-up-news.ts';
import { budgetUseOf } from '../../notify/text-news.ts';
import { failText, lockText, plainDetail } from '../../notify/text-outcomes.ts';
import { clock, DAY, MINUTE } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { Deferral } from '../../platform/jobs/job-errors.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { addressTag } from '../../platform/mail/mail-tags.ts';
import { writeText } from '../../platform/mail/text-outbox.ts';
import { hashToken } from '../../platform/tokens.ts';
import { SEND_TEXT } from '../../texting/queue-text.ts';
import { findBudget, spend } from '../../texting/text-budget.ts';
import type { TextMessage } from '../../texting/text-message.entity.ts';
import { gatewaysAmong, refusalOfNumber, sendsTexts } from '../../texting/text-reach.ts';
import { createPluginContext } from '../plugins/plugin-context.ts';

/** For how long a gateway that is down is tried again, and for how long the network may then try. */
const PATIENCE = {
  code: { retryMs: 2 * MINUTE, validMs: CODE_MINUTES * MINUTE },
  news: { retryMs: CALL_AFTER_MS, validMs: DAY },
  test: { retryMs: 0, validMs: 10 * MINUTE },
};

function validUntil({ createdAt, purpose }: TextMessage): Date {
  return new Date(createdAt.getTime() + PATIENCE[purpose].validMs);
}

interface Ready {
  text: TextMessage;
  words: string;
  gateway: PluginState | undefined;
}

async function compose(
  ctx: TenantContext,
  text: TextMessage,
  gateway: PluginState | undefined,
): Promise<string | undefined> {
  if (text.purpose === 'test') return composeTestText(ctx, text);
  if (text.purpose === 'code') return composeCodeText(ctx, text);

  text.linkHash = hashToken(linkKeyOf(ctx, text));
  const takesReplies = gateway?.plugin.textGateway?.takesReplies?.(gateway.settings) ?? false;
  return composeNewsText(ctx, text, takesReplies, await pickUpOfNews(ctx, text));
}

/** Marks it as on its way before it leaves. So whatever happens next, it leaves once at most. */
async function prepare(ctx: TenantContext, id: string): Promise<Ready | void> {
  const text = await lockText(ctx, { id, state: 'waiting' });
  if (!text) return;

  // No worker ran for that long, or a backup has brought it back.
  if (validUntil(text) <= clock.now()) return failText(ctx, text, 'gateway-down');

  const states = await findPluginStates(ctx);
  const wanted = text.purpose === 'test' ? text.gateway : null;
  const gateway = gatewaysAmong(states).find(({ plugin }) => !wanted || plugin.id === wanted);
  if (!gateway && (wanted || !sendsTexts(ctx, states))) return failText(ctx, text, 'no-gateway');
  if (refusalOfNumber(await findBudget(ctx), text.phone)) return failText(ctx, text, 'unreachable');

  const obstacle = text.purpose === 'news' && (await whyNotToSend(ctx, text));
  const words = !obstacle && (await compose(ctx, text, gateway));
  if (!words) return failText(ctx, text, obstacle || 'outdated');

  const segments = segmentsOf(words);
  if (segments > text.segments) {
    if (!(await spend(ctx, budgetUseOf(text), segments - text.segments)))
      return failText(ctx, text, 'budget');
    text.segments = segments;
  }
  Object.assign(text, { state: 'sending', gateway: gateway?.plugin.id ?? null });
  return { text, words, gateway };
}

/** Undefined if nobody can know whether it has left. */
async function submit(
  scope: TenantScope,
  { text, words, gateway }: Ready,
): Promise<Submission | undefined> {
  const { id, phone: to, createdAt } = text;
  const tags = [scope.tenant.id, addressTag(scope, to), ...(text.report ? [text.report.id] : [])];
  try {
    await writeText(scope.platform.config, { id, date: createdAt, to, text: words, tags });
  } catch (error) {
    scope.log.error({ error }, 'A text could not be written to the outbox');
    if (!gateway) return { status: 'unavailable', reason: 'outbox' };
  }
  if (!gateway) return { status: 'accepted' };

  try {
    const ctx = createPluginContext(scope, gateway);
    return await gateway.plugin.textGateway?.send(ctx, {
      id,
      to,
      text: words,
      validUntil: validUntil(text),
    });
  } catch (error) {
    if (error instanceof Unreachable && !error.mayHaveArrived)
      return { status: 'unavailable', reason: error.reason };
    scope.log.warn({ error }, 'A gateway gave no answer about a text');
    return undefined;
  }
}

/** Says whether it is to be tried again. */
async function record(ctx: TenantContext, id: string, submission: Submission): Promise<boolean> {
  // A delivery report may have overtaken the gateway's own answer.
  const text = await lockText(ctx, { id, state: 'sending' });
  if (!text) return false;

  if (submission.status === 'accepted') {
    Object.assign(text, {
      state: 'sent',
      failure: null,
      detail: '',
      gatewayId: submission.gatewayId ?? null,
    });
    // No delivery report comes from a folder.
    text.matters &&= text.gateway !== null;
  } else if (submission.status === 'refused') {
    await failText(ctx, text, 'refused', submission.reason);
  } else if (text.createdAt <= clock.ago(PATIENCE[text.purpose].retryMs)) {
    await failText(ctx, text, 'gateway-down', submission.reason);
  } else if (text.failure === 'outdated') {
    // Newer news has taken its place while the gateway was asked.
    await failText(ctx, text, 'outdated');
  } else {
    Object.assign(text, { state: 'waiting', detail: plainDetail(submission.reason) });
  }
  return text.state === 'waiting';
}

export const sendTextJob = defineJob({
  ...SEND_TEXT,
  async run(scope, { id }) {
    const ready = await transaction(scope, (ctx) => prepare(ctx, id));
    const submission = ready && (await submit(scope, ready));
    if (submission && (await transaction(scope, (ctx) => record(ctx, id, submission))))
      throw new Deferral('The gateway takes no texts for now', DAY / 1000);
  },
  onFailed: (scope, { id }) =>
    transaction(scope, async (ctx) => {
      const text = await lockText(ctx, { id, state: 'waiting' });
      if (text) await failText(ctx, text, 'gateway-down');
    }),
});
