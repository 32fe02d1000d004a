import { CODE_LENGTH } from '@reunion/contracts';
import { HOUR } from '../../platform/clock.ts';
import type { Sign } from '../../platform/config/secret-key.ts';
import type { PendingCode } from './account.entities.ts';

export const CODE_MINUTES = 10;
export const TRIES_PER_CODE = 5;
/** For how long after its code has expired a browser can still ask for another. */
export const RESEND_WINDOW_MS = HOUR;

export function codeOf(sign: Sign, { seed }: PendingCode): string {
  const number = sign('code', seed).readUIntBE(0, 6) % 10 ** CODE_LENGTH;
  return String(number).padStart(CODE_LENGTH, '0');
}
