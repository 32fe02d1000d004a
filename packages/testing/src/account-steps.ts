import { TOTP } from 'otpauth';
import { type ApiClient, bodyOf } from './api-client.ts';
import { linkIn, readMail } from './mailbox.ts';
import { PASSWORD } from './test-tenant.ts';

/** Waits for the address's nth mail, and reads the secret of its invitation link. */
export async function invitationSecret(dataDir: string, email: string, nth = 1): Promise<string> {
  return linkIn(await readMail(dataDir, email, nth), '/invitation').hash.slice(1);
}

/** What an authenticator app with this key shows at a moment. */
export function appCode(key: string, timestamp = Date.now()): string {
  return new TOTP({ secret: key.replaceAll(' ', '') }).generate({ timestamp });
}

/** Turns two-step sign-in on. That uses up the code of the present 30 seconds. */
export async function enrolInTwoStep(
  client: ApiClient,
  proof: object = { password: PASSWORD },
): Promise<{ key: string; code: string; recoveryCodes: string[] }> {
  const { key } = bodyOf(await client.post('/me/two-step/key', proof));
  const code = appCode(key);
  const { recoveryCodes } = bodyOf(await client.put('/me/two-step', { code }));
  return { key, code, recoveryCodes };
}
