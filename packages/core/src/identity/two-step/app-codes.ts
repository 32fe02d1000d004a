import type { TwoStepOffer } from '@reunion/contracts';
import { Secret, TOTP } from 'otpauth';
import { clock } from '../../platform/clock.ts';
import { seal, unseal } from '../../platform/config/sealed.ts';
import type { KeyHolder, Realm } from './key-holder.ts';

// Six digits every 30 seconds from SHA-1, the library's defaults, are all that every app supports.

const purposeFor = ({ id }: KeyHolder): string => `two-step ${id}`;

export function newKey(
  realm: Realm,
  holder: KeyHolder & { phone?: string | null },
): { sealed: string; offer: TwoStepOffer } {
  const secret = new Secret({ size: 20 });
  // Apps split their label at its first colon.
  const issuer = realm.tenant.name.replaceAll(':', '');
  const uri = new TOTP({ issuer, label: holder.email ?? holder.phone ?? '', secret }).toString();
  return {
    sealed: seal(realm, purposeFor(holder), secret.base32),
    offer: { key: secret.base32, uri },
  };
}

/** The time step that the code is for, if it is right. A phone's clock may be one step out. */
export function timeStepOf(
  realm: Realm,
  holder: KeyHolder,
  sealedKey: string,
  code: string,
): number | undefined {
  const token = code.replaceAll(/\s/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;

  const totp = new TOTP({ secret: unseal(realm, purposeFor(holder), sealedKey) });
  const timestamp = clock.now().getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}
