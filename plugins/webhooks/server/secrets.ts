import { randomBytes } from 'node:crypto';
import type { PluginContext } from '@reunion/plugin-sdk/server';
import { Webhook } from 'standardwebhooks';
import type { Endpoint } from './endpoint-store.ts';

type Secrets = Endpoint['secrets'];

const HOUR = 3_600_000;
const MOST_SECRETS = 5;

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

export function secretsInUse(ctx: PluginContext, secrets: Secrets): Secrets {
  return secrets.filter(({ until }) => !until || new Date(until) > ctx.now());
}

/** Puts the new secret first. No earlier one outlasts the overlap. */
export function rotated(
  ctx: PluginContext,
  secrets: Secrets,
  secret: string,
  overlapHours: number,
): Secrets {
  const end = new Date(ctx.now().getTime() + overlapHours * HOUR).toISOString();
  const retiring = secrets.map(({ sealed, until }) => ({
    sealed,
    until: until && until < end ? until : end,
  }));
  const all = [{ sealed: ctx.seal(secret), until: null }, ...retiring];
  return secretsInUse(ctx, all).slice(0, MOST_SECRETS);
}

/** The three headers of Standard Webhooks, with a signature for each secret in use. */
export function signedHeaders(
  ctx: PluginContext,
  { secrets }: Endpoint,
  webhookId: string,
  body: string,
): Record<string, string> {
  // The receiver compares it with its own clock.
  const sentAt = new Date();
  const signatures = secretsInUse(ctx, secrets).map(({ sealed }) =>
    new Webhook(ctx.unseal(sealed)).sign(webhookId, sentAt, body),
  );
  return {
    'webhook-id': webhookId,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
    'webhook-signature': signatures.join(' '),
  };
}
