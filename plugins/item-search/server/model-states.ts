import type { JobContext, ModelCache, PluginContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { MODELS, type Part, PARTS } from '../engines/models.ts';
import { loadPart } from './inference.ts';
import { environment } from './settings.ts';

const KEY = 'models';
/** A worker that starts asks once for each tenant, and a silent hub takes seconds to give up on. */
const TRY_HOLDS_MS = 5 * 60_000;

const stateSchema = z.enum(['ready', 'unavailable', 'off']);
const statesSchema = z.record(z.enum(PARTS), stateSchema);
export type ModelStates = z.output<typeof statesSchema>;

const tries = new WeakMap<ModelCache, { at: number; states: Promise<ModelStates> }>();

/** What the last worker to try has found. Nothing, until one has. */
export function recordedStates(ctx: PluginContext): Promise<ModelStates | undefined> {
  return ctx.platformStore.get(KEY, statesSchema);
}

async function tryModel(ctx: JobContext, part: Part): Promise<ModelStates[Part]> {
  const { ITEM_SEARCH_MODELS: wanted } = ctx.environment(environment);
  if (wanted !== 'all' && wanted !== part) return 'off';
  try {
    for (const file of Object.values(MODELS[part].files)) await ctx.models.get(file);
    await ctx.infer(loadPart, part);
    return 'ready';
  } catch (error) {
    ctx.log.warn(
      { error, model: MODELS[part].name },
      `Item search goes on without comparing ${part}`,
    );
    return 'unavailable';
  }
}

async function tryBoth(ctx: JobContext): Promise<ModelStates> {
  return {
    descriptions: await tryModel(ctx, 'descriptions'),
    photos: await tryModel(ctx, 'photos'),
  };
}

/** Fetches and loads the models, and records which of them could be had. */
export async function tryModels(ctx: JobContext): Promise<ModelStates> {
  const last = tries.get(ctx.models);
  const at = ctx.now().getTime();
  const attempt = last && at - last.at < TRY_HOLDS_MS ? last : { at, states: tryBoth(ctx) };
  tries.set(ctx.models, attempt);

  const states = await attempt.states;
  await ctx.platformStore.set(KEY, states);
  return states;
}

export function readyAmong(states: ModelStates | undefined): Part[] {
  return PARTS.filter((part) => states?.[part] === 'ready');
}

export async function readyParts(ctx: JobContext): Promise<Part[]> {
  return readyAmong((await recordedStates(ctx)) ?? (await tryModels(ctx)));
}
