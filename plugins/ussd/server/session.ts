// What is kept between the steps of a session. It holds what was typed, so it is sealed, and brief.
import { createHash } from 'node:crypto';
import type { RouteContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { Step } from '../endpoints.ts';
import { progressSchema } from './dialogue.ts';

/** Networks end a session after about three minutes. */
const KEPT = { ttlSeconds: 10 * 60 };

const sessionSchema = z.object({ text: z.string(), screen: z.string(), progress: progressSchema });
export type Session = z.output<typeof sessionSchema>;

export function hashOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

function keyOf({ sessionId, phoneNumber }: Step): string {
  return `session/${hashOf(sessionId, phoneNumber)}`;
}

export async function findSession(ctx: RouteContext, step: Step): Promise<Session | undefined> {
  const sealed = await ctx.store.get(keyOf(step), z.string());
  return sealed === undefined ? undefined : sessionSchema.parse(JSON.parse(ctx.unseal(sealed)));
}

export function saveSession(ctx: RouteContext, step: Step, session: Session): Promise<void> {
  return ctx.store.set(keyOf(step), ctx.seal(JSON.stringify(session)), KEPT);
}
