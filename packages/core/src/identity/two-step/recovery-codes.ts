import { randomInt } from 'node:crypto';
import type { User } from '../../model/account.entities.ts';
import type { TenantScope } from '../../platform/context.ts';

const COUNT = 10;
/** Without the letters and digits that are mistaken for each other on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

function group(): string {
  return Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

function hashOf({ platform }: TenantScope, user: User, code: string): string {
  const plain = code.toLowerCase().replaceAll(/[\s-]/g, '');
  return platform.sign('recovery-code', user.id, plain).toString('base64url');
}

export function replaceRecoveryCodes(scope: TenantScope, user: User): string[] {
  const codes = Array.from({ length: COUNT }, () => `${group()}-${group()}`);
  user.recoveryHashes = codes.map((code) => hashOf(scope, user, code));
  return codes;
}

export function spendRecoveryCode(scope: TenantScope, user: User, code: string): boolean {
  const hash = hashOf(scope, user, code);
  if (!user.recoveryHashes.includes(hash)) return false;
  user.recoveryHashes = user.recoveryHashes.filter((other) => other !== hash);
  return true;
}
