import type { OutgoingText, PluginContext, Submission } from '@reunion/plugin-sdk/server';
import { deliveryAddress, FINAL_RESULTS } from './deliveries.ts';
import { type Answer, callSendsms, isWrongPassword } from './sendsms.ts';
import { settings } from './settings.ts';

const MINUTE = 60_000;

function submissionOf(answer: Answer): Submission {
  const { status, words } = answer;
  // Also while its link to the network is down: it then keeps the text, and sends it later.
  if (status === 202) return { status: 'accepted' };
  if (status === 503 && words) return { status: 'unavailable', reason: words };
  // A proxy in front of Kannel says this also when it has passed the request on.
  if (status >= 500) throw new Error(`Kannel’s address answered with HTTP ${status}`);

  const reason = isWrongPassword(answer)
    ? 'Kannel refused the user name or the password'
    : words || `The address answered with HTTP ${status}, and not as Kannel’s sendsms does`;
  return { status: 'refused', reason };
}

export async function send(
  ctx: PluginContext,
  { id, to, text, validUntil }: OutgoingText,
): Promise<Submission> {
  const { sender, smsc } = ctx.settings(settings);
  const minutes = Math.ceil((validUntil.getTime() - ctx.now().getTime()) / MINUTE);
  const answer = await callSendsms(ctx, {
    from: sender,
    to,
    text,
    // Kannel reads the text as UTF-8, and sends it in the 7-bit GSM alphabet.
    charset: 'UTF-8',
    coding: '0',
    validity: String(Math.max(1, minutes)),
    'dlr-mask': String(FINAL_RESULTS),
    'dlr-url': deliveryAddress(ctx, id),
    ...(smsc && { smsc }),
  });
  return submissionOf(answer);
}
