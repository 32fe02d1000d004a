import type { PluginContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { boxSchema, candidateSchema } from '../endpoints.ts';

const KEPT_SECONDS = 60 * 60;

/** Holds neither the searcher's photo nor its embeddings. */
const searchRecordSchema = z.object({
  /** Null for a visitor, whose search is theirs by knowing its random id. */
  searcherId: z.uuid().nullable(),
  uploadId: z.uuid(),
  status: z.enum(['pending', 'done', 'failed']),
  model: z.string().nullable().default(null),
  gallerySize: z.int().nullable().default(null),
  faces: z.array(z.object({ box: boxSchema, candidates: z.array(candidateSchema) })).default([]),
});
export type SearchRecord = z.output<typeof searchRecordSchema>;

export function loadSearch(ctx: PluginContext, id: string): Promise<SearchRecord | undefined> {
  return ctx.store.get(`search:${id}`, searchRecordSchema);
}

export function saveSearch(
  ctx: PluginContext,
  id: string,
  record: z.input<typeof searchRecordSchema>,
): Promise<void> {
  return ctx.store.set(`search:${id}`, record, { ttlSeconds: KEPT_SECONDS });
}
