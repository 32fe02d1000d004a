import { sameSecret } from '@reunion/plugin-sdk/server';
import { clock, DAY } from '../platform/clock.ts';
import type { TenantScope } from '../platform/context.ts';
import type { Report } from './report.entity.ts';

const VALID_DAYS = 60;

const today = (): number => Math.floor(clock.now().getTime() / DAY);

/** It ends when the report gets another contact. */
export function renewalTokenOf(
  { platform }: TenantScope,
  { id, contact }: Report,
  day = today(),
): string {
  const signature = platform.sign('renewal', id, contact?.email ?? '', String(day));
  return `${id}.${day}.${signature.toString('base64url', 0, 16)}`;
}

export function renewalPathOf(scope: TenantScope, report: Report): string {
  return `/renew#${renewalTokenOf(scope, report)}`;
}

export function isRenewalToken(scope: TenantScope, report: Report, token: string): boolean {
  const day = Number(token.split('.')[1]);
  return today() - day <= VALID_DAYS && sameSecret(token, renewalTokenOf(scope, report, day));
}

/** Proves that whoever holds it reads the mail of the report's present contact. */
export function contactTokenOf({ platform }: TenantScope, { id, contact }: Report): string {
  return `${id}.${platform.sign('contact', id, contact?.email ?? '').toString('base64url', 0, 16)}`;
}
