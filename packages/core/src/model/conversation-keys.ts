import { PICK_UP_CODE_LENGTH } from '@reunion/contracts';
import { sameSecret } from '@reunion/plugin-sdk/server';
import { digitsOf } from '../platform/config/secret-key.ts';
import type { TenantScope } from '../platform/context.ts';
import type { Conversation } from './conversation.entity.ts';

type KeyHolder = 'sender' | 'reporter';

// Keys and codes are derived from the secret key, so a copy of the database gives none away.

/** Stands in for an account. The reporter's is for the contact, and ends if the contact changes. */
export function accessKeyOf(
  { platform }: TenantScope,
  { id, report }: Conversation,
  holder: KeyHolder,
): string {
  const address = holder === 'reporter' ? (report.contact?.email ?? '') : '';
  return platform.sign('conversation', id, holder, address).toString('base64url');
}

export function isAccessKey(
  scope: TenantScope,
  conversation: Conversation,
  holder: KeyHolder,
  key: string,
): boolean {
  return sameSecret(key, accessKeyOf(scope, conversation, holder));
}

export function pickUpCodeOf({ platform }: TenantScope, claim: Conversation): string {
  return digitsOf(platform.sign('pick-up', claim.id), PICK_UP_CODE_LENGTH);
}
