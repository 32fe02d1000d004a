import { type AlertTopic, alertTopicSchema } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import type { User } from '../model/account.entities.ts';
import { audit } from '../model/audit.ts';
import type { TenantContext, TenantScope } from '../platform/context.ts';
import { addressTag } from '../platform/mail/mail-tags.ts';

export type Channel = 'app' | 'mail' | 'text';

// Choices are kept by address or number, since a report's contact has no account, and by its hash, so that
// neither this table nor a link holds the address.

/** What an account's choices for a channel are kept under. */
export function addressOf({ id, email, phone }: User, channel: Channel): string {
  return (channel === 'text' ? phone : email) ?? id;
}

export function alertTagsOf(scope: TenantScope, { id, email, phone }: User): string[] {
  return [id, email, phone].flatMap((address) => (address ? addressTag(scope, address) : []));
}

export async function mutedTopics(
  ctx: TenantContext,
  address: string,
  channel: Channel,
): Promise<AlertTopic[]> {
  const rows = await ctx.em.execute<{ topic: AlertTopic }[]>(
    'select topic from muted_alerts where address_hash = ? and channel = ?',
    [addressTag(ctx, address), channel],
  );
  return rows.map(({ topic }) => topic);
}

const MUTE = `insert into muted_alerts (address_hash, channel, topic) values (?, ?, ?)
  on conflict do nothing`;
const UNMUTE = 'delete from muted_alerts where (address_hash, channel, topic) = (?, ?, ?)';

export async function setAlert(
  ctx: TenantContext,
  address: string,
  { channel, topic, on }: { channel: Channel; topic: AlertTopic; on: boolean },
): Promise<void> {
  await ctx.em.execute(on ? UNMUTE : MUTE, [addressTag(ctx, address), channel, topic]);
  audit(ctx, 'alerts.updated', null, [topic]);
}

/** All news to one number. A code that is asked for still goes. */
export async function stopTexts(
  ctx: TenantContext,
  phone: string,
  stopped: boolean,
): Promise<void> {
  for (const topic of alertTopicSchema.options)
    await ctx.em.execute(stopped ? MUTE : UNMUTE, [addressTag(ctx, phone), 'text', topic]);
  audit(ctx, stopped ? 'alerts.texts-stopped' : 'alerts.texts-started', null);
}

export async function hasStoppedTexts(ctx: TenantContext, phone: string): Promise<boolean> {
  return (await mutedTopics(ctx, phone, 'text')).length === alertTopicSchema.options.length;
}

function tokenOf({ platform, tenant }: TenantScope, hash: string, topic: string): string {
  const signature = platform
    .sign('unsubscribe', tenant.id, hash, topic)
    .toString('base64url', 0, 16);
  return `${topic}.${hash}.${signature}`;
}

/** It does not expire: the link in an old mail must work too. */
export function unsubscribeToken(scope: TenantScope, email: string, topic: AlertTopic): string {
  return tokenOf(scope, addressTag(scope, email), topic);
}

export async function unsubscribe(ctx: TenantContext, token: string): Promise<AlertTopic> {
  const [name = '', hash = ''] = token.split('.');
  if (!sameSecret(token, tokenOf(ctx, hash, name))) throw new Problem('link_invalid');

  const topic = alertTopicSchema.parse(name);
  await ctx.em.execute(MUTE, [hash, 'mail', topic]);
  audit(ctx, 'alerts.unsubscribed', null, [topic]);
  return topic;
}

export async function isMuted(
  ctx: TenantContext,
  address: string,
  channel: Channel,
  topic: AlertTopic,
): Promise<boolean> {
  return (await mutedTopics(ctx, address, channel)).includes(topic);
}
