import { emailSchema, requiredText } from '@reunion/contracts';
import * as oidc from 'openid-client';
import * as z from 'zod';
import type { Attempt } from './attempt.ts';

/** Who the provider says has signed in. */
export interface Person {
  issuer: string;
  subject: string;
  /** Only an address that the provider has verified. */
  email: string | undefined;
  firstName: string | undefined;
  lastName: string | undefined;
}

const name = requiredText(100).optional().catch(undefined);
// Some providers send their booleans as text.
const isTrue = z.literal([true, 'true']).optional().catch(undefined);

const claimsSchema = z.object({
  email: emailSchema.optional().catch(undefined),
  email_verified: isTrue,
  // Microsoft Entra ID sends this in place of `email_verified`.
  xms_edov: isTrue,
  given_name: name,
  family_name: name,
  name,
});

function verifiedEmail(claims: z.output<typeof claimsSchema>): string | undefined {
  return (claims.email_verified ?? claims.xms_edov) ? claims.email : undefined;
}

/** Trades the code in the provider's answer for its checked claims. */
export async function readPerson(
  config: oidc.Configuration,
  answer: URL,
  { state, nonce, codeVerifier }: Attempt,
): Promise<Person> {
  const tokens = await oidc.authorizationCodeGrant(config, answer, {
    expectedState: state,
    expectedNonce: nonce,
    pkceCodeVerifier: codeVerifier,
  });
  const { iss, sub } = z
    .object({ iss: z.string(), sub: z.string().max(255) })
    .parse(tokens.claims());

  // An address and the word that it is verified must come from the same place.
  let claims = claimsSchema.parse(tokens.claims());
  if (!verifiedEmail(claims) && config.serverMetadata().userinfo_endpoint) {
    claims = claimsSchema.parse(await oidc.fetchUserInfo(config, tokens.access_token, sub));
  }

  const { given_name, family_name } = claims;
  return {
    issuer: iss,
    subject: sub,
    email: verifiedEmail(claims),
    firstName: given_name ?? (family_name ? '' : claims.name),
    lastName: family_name,
  };
}
