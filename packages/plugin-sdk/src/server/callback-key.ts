// The secret part of the addresses that another service calls, if it signs nothing.
import { randomBytes } from 'node:crypto';
import { Problem } from '@reunion/contracts/server';
import * as z from 'zod';
import type { PluginContext } from './context.ts';
import { sameSecret } from './same-secret.ts';

const STORED_AS = 'callback-key';

function newSealedKey(ctx: PluginContext): string {
  return ctx.seal(randomBytes(24).toString('base64url'));
}

/** One that was sealed under an earlier SECRET_KEY counts as none. */
function open(ctx: PluginContext, sealed: string | undefined): string | undefined {
  try {
    return sealed && ctx.unseal(sealed);
  } catch {
    return undefined;
  }
}

/** Makes it if there is none. */
export async function callbackKey(ctx: PluginContext): Promise<string> {
  const sealed = await ctx.store.update(STORED_AS, z.string(), (stored) =>
    stored && open(ctx, stored) ? stored : newSealedKey(ctx),
  );
  return ctx.unseal(sealed);
}

export async function replaceCallbackKey(ctx: PluginContext): Promise<void> {
  await ctx.store.set(STORED_AS, newSealedKey(ctx));
  await ctx.audit('key.replaced', ctx.newId());
}

export async function requireCallbackKey(ctx: PluginContext, given: string): Promise<void> {
  const key = open(ctx, await ctx.store.get(STORED_AS, z.string()));
  if (!key || !sameSecret(given, key)) throw new Problem('not_found');
}
