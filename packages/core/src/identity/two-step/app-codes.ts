import type { TwoStepOffer } from '@reunion/contracts';
import { Secret, TOTP } from 'otpauth';
import type { User } from '../../model/account.entities.ts';
import { clock } from '../../platform/clock.ts';
import { seal, unseal } from '../../platform/config/sealed.ts';
import type { TenantScope } from '../../platform/context.ts';

// Six digits every 30 seconds from SHA-1, the library's defaults, are all that every app supports.

const purposeFor = ({ id }: User): string => `two-step ${id}`;

export function newKey(scope: TenantScope, user: User): { sealed: string; offer: TwoStepOffer } {
  const secret = new Secret({ size: 20 });
  // Apps split their label at its first colon.
  const issuer = scope.tenant.name.replaceAll(':', '');
  const uri = new TOTP({ issuer, label: user.email, secret }).toString();
  return {
    sealed: seal(scope, purposeFor(user), secret.base32),
    offer: { key: secret.base32, uri },
  };
}

/** The time step that the code is for, if it is right. A phone's clock may be one step out. */
export function timeStepOf(
  scope: TenantScope,
  user: User,
  sealedKey: string,
  code: string,
): number | undefined {
  const token = code.replaceAll(/\s/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;

  const totp = new TOTP({ secret: unseal(scope, purposeFor(user), sealedKey) });
  const timestamp = clock.now().getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}
