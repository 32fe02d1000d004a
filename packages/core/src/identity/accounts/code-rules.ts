import { CODE_LENGTH } from '@reunion/contracts';
import type { PendingCode } from '../../model/account.entities.ts';
import { clock, HOUR } from '../../platform/clock.ts';
import { digitsOf, type Sign } from '../../platform/config/secret-key.ts';

export const CODE_MINUTES = 10;
const ATTEMPTS_PER_CODE = 5;
/** For how long after its code has expired a browser can still ask for another. */
export const RESEND_WINDOW_MS = HOUR;

export function isUsedUp({ tries, expiresAt }: PendingCode): boolean {
  return tries >= ATTEMPTS_PER_CODE || expiresAt <= clock.now();
}

export function codeOf(sign: Sign, { seed }: PendingCode): string {
  return digitsOf(sign('code', seed), CODE_LENGTH);
}
