import { isDeepStrictEqual } from 'node:util';
import { issue, type SignOnInput, type SignOnView } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { actAsAdmin } from '../../model/admins.ts';
import { changesBetween } from '../../model/audit-details.ts';
import { auditDetails } from '../../model/audit.ts';
import { changeSettings } from '../../model/change-settings.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { checkProvider } from './check-provider.ts';
import { findProvider, redirectUris, sealClientSecret } from './provider.ts';
import { SignOnIdentity, SignOnProvider } from './sign-on.entities.ts';

const CHECKS = { name: 'sign-on-checks', max: 60, seconds: 60 * 60 };
const AUDITED_TEXTS = ['issuer', 'clientId', 'domains', 'newAccountRole'];

export async function presentSignOn(ctx: TenantContext): Promise<SignOnView> {
  const stored = await findProvider(ctx);
  if (!stored) return { redirectUris: redirectUris(ctx), provider: null };

  const { issuer, clientId, domains, newAccountRole } = stored;
  const label = ctx.tenant.settings.signOnLabel ?? '';
  return {
    redirectUris: redirectUris(ctx),
    provider: { issuer, clientId, label, domains, newAccountRole },
  };
}

/** Sent to another issuer, a stored secret could be read there. */
async function keptSecret(scope: TenantScope, issuer: string): Promise<string> {
  const stored = await transaction(scope, findProvider);
  if (stored?.issuer === issuer) return stored.clientSecret;
  throw invalidField('clientSecret', issue(stored ? 'secret_needed_again' : 'required'));
}

export async function saveSignOn(
  scope: TenantScope,
  { label, clientSecret: secret, ...input }: SignOnInput,
): Promise<SignOnView> {
  // Many providers show the address of their description rather than their own.
  const issuer = input.issuer.replace(/\/\.well-known\/.*/s, '');
  const clientSecret = secret ? sealClientSecret(scope, secret) : await keptSecret(scope, issuer);
  const provider = { ...input, issuer, clientSecret };

  await scope.platform.rateLimits.counter(scope.tenant.id, CHECKS, '').take();
  await checkProvider(scope, provider);

  return transaction(scope, async (ctx) => {
    await actAsAdmin(ctx);
    const stored = await findProvider(ctx);
    const before: Record<string, unknown> = { ...stored };
    const changed = Object.entries(provider).flatMap(([field, value]) =>
      isDeepStrictEqual(before[field], value) ? [] : [field],
    );
    const details = changesBetween(before, provider, AUDITED_TEXTS);
    if (changed.length > 0) auditDetails(ctx, 'sign-on.updated', null, details, changed);

    if (stored) Object.assign(stored, provider);
    else ctx.em.create(SignOnProvider, { id: newId(), ...provider });
    return presentSignOn(await changeSettings(ctx, { signOnLabel: label }));
  });
}

export async function removeSignOn(ctx: TenantContext): Promise<void> {
  await actAsAdmin(ctx);
  await ctx.em.nativeDelete(SignOnIdentity, {});
  const stored = await findProvider(ctx);
  await ctx.em.nativeDelete(SignOnProvider, {});
  if (stored)
    auditDetails(ctx, 'sign-on.removed', null, [{ name: 'issuer', value: stored.issuer }]);
  await changeSettings(ctx, { signOnLabel: null });
}
