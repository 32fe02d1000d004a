import type { OutgoingText, PluginContext, Submission } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { environment, isSandbox, settings } from './settings.ts';

/** Processed, sent and queued. */
const ACCEPTED = [100, 101, 102];

const answerSchema = z.object({
  SMSMessageData: z.object({
    Message: z.string(),
    Recipients: z.array(
      z.object({ statusCode: z.int(), status: z.string(), messageId: z.string().optional() }),
    ),
  }),
});

export function messagingUrl(username: string, base?: string): string {
  const provider = `https://api.${isSandbox(username) ? 'sandbox.' : ''}africastalking.com`;
  return new URL('/version1/messaging', base ?? provider).href;
}

/**
 * No code is worth another attempt. Those of a number, a sender or an empty balance would come again,
 * and after a hold (401) or a fault on the way to the network (500, 501) the text may yet arrive.
 */
function outcomeOf(answer: unknown): Submission {
  const { Message, Recipients } = answerSchema.parse(answer).SMSMessageData;
  const [recipient] = Recipients;
  // So it answers a sender that is not registered.
  if (!recipient) return { status: 'refused', reason: Message };

  const { statusCode, status, messageId } = recipient;
  return ACCEPTED.includes(statusCode)
    ? { status: 'accepted', gatewayId: messageId }
    : { status: 'refused', reason: `${status} (${statusCode})` };
}

async function submissionOf(response: Response): Promise<Submission> {
  const { ok, status } = response;
  // A parser's error would quote the answer, and so the number, in the log.
  if (ok) return outcomeOf(await response.json().catch(() => undefined));
  if (status === 401)
    return { status: 'refused', reason: 'Africa’s Talking refused the username or the API key' };

  const reason = `Africa’s Talking answered with HTTP ${status}`;
  // Its front servers may say this after they have passed the request on.
  if (status >= 500) throw new Error(reason);
  return { status: status === 429 ? 'unavailable' : 'refused', reason };
}

export async function send(ctx: PluginContext, { to, text }: OutgoingText): Promise<Submission> {
  const { username, apiKey, sender } = ctx.settings(settings);
  const url = messagingUrl(username, ctx.environment(environment).AFRICAS_TALKING_URL);
  const fields = { username, to, message: text, ...(sender && { from: sender }), bulkSMSMode: '1' };

  const response = await ctx.outside.fetch(url, {
    method: 'POST',
    headers: {
      apikey: apiKey,
      accept: 'application/json',
      'content-type': 'application/x-www-form-urlencoded;charset=utf-8',
    },
    body: new URLSearchParams(fields).toString(),
  });
  return submissionOf(response);
}
