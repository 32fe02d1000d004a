import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import { type FieldCode, issue } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { Config } from '../../platform/config/config.ts';

const LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;
/** DNS allows 253, and the name of the TXT record is a little longer than the domain. */
const MAX_LENGTH = 240;

/** The one spelling of a domain that a browser sends. It also takes a pasted home page address. */
export function readDomain({ BASE_DOMAIN }: Config, typed: string): string {
  const refusal = (code: FieldCode, params?: Record<string, string>): Error =>
    invalidField('domain', issue(code, params));

  const host = typed.replace(/^https?:\/\//i, '').replace(/\/$/, '');
  // The conversion would drop whatever follows one of these.
  const domain = /[/\\?#]/.test(host) ? '' : domainToASCII(host).replace(/\.$/, '');
  if (isIP(host) || isIP(domain.replaceAll(/[[\]]/g, ''))) throw refusal('domain_is_address');
  if (`.${domain}`.endsWith(`.${BASE_DOMAIN}`)) {
    throw refusal('domain_reserved', { base: BASE_DOMAIN });
  }

  const labels = domain.split('.');
  const wellFormed = labels.length > 1 && labels.every((label) => LABEL.test(label));
  if (!wellFormed || domain.length > MAX_LENGTH) throw refusal('domain_invalid');
  return domain;
}
