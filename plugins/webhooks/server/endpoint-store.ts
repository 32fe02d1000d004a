import { type PluginContext, Problem } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { endpointSchema } from '../endpoints.ts';

/** One value holds them all, so that a change to the list and its limit are one step. */
export const ENDPOINTS_KEY = 'endpoints';

const storedSchema = z.array(
  endpointSchema.omit({ oldSecretUntil: true }).extend({
    /** Newest first. The newest has no end. */
    secrets: z.array(z.object({ sealed: z.string(), until: z.string().nullable() })),
  }),
);
export type Endpoint = z.output<typeof storedSchema>[number];

export async function listEndpoints(ctx: PluginContext): Promise<Endpoint[]> {
  return (await ctx.store.get(ENDPOINTS_KEY, storedSchema)) ?? [];
}

export async function findEndpoint(ctx: PluginContext, id: string): Promise<Endpoint | undefined> {
  return (await listEndpoints(ctx)).find((endpoint) => endpoint.id === id);
}

export function required<Found>(found: Found | undefined): Found {
  if (found === undefined) throw new Problem('not_found');
  return found;
}

export async function changeEndpoints(
  ctx: PluginContext,
  change: (all: Endpoint[]) => Endpoint[],
): Promise<Endpoint[]> {
  const stored = await ctx.store.update(ENDPOINTS_KEY, storedSchema, (before = []) => {
    const after = change(before);
    // Without the key, the host queues no job for an event.
    return after.length > 0 ? after : undefined;
  });
  return stored ?? [];
}

export async function changeEndpoint(
  ctx: PluginContext,
  id: string,
  change: (endpoint: Endpoint) => Partial<Endpoint>,
): Promise<Endpoint | undefined> {
  const all = await changeEndpoints(ctx, (before) =>
    before.map((one) => (one.id === id ? { ...one, ...change(one) } : one)),
  );
  return all.find((endpoint) => endpoint.id === id);
}
