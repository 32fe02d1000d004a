import type { Embeddings, PluginContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { type Appearance, appearanceSchema } from '../engines/appearance.ts';
import type { Face } from '../engines/face-engine.ts';
import type { FaceModel } from '../engines/face-models.ts';

export type StoredFace = Face & { reportId: string; photoId: string };

interface Row {
  reportId: string;
  photoId: string | null;
  vector: number[];
  detail: unknown;
}

export function toEmbedding({ vector, box, ...rest }: Face): Embeddings['embeddings'][number] {
  return { vector, detail: { ...box, ...rest } };
}

function appearanceOf(detail: unknown): Appearance {
  return appearanceSchema.parse({ ...z.looseObject({}).parse(detail), box: detail });
}

export function toFaces(rows: Row[]): StoredFace[] {
  return rows.flatMap(({ reportId, photoId, vector, detail }) =>
    photoId ? [{ reportId, photoId, vector, ...appearanceOf(detail) }] : [],
  );
}

// A photo without a face leaves no embedding to show that it has been read.
const facelessKey = (model: FaceModel, reportId: string): string =>
  `faceless:${model.id}:${reportId}`;

export async function facelessPhotoIds(
  ctx: PluginContext,
  model: FaceModel,
  reportId: string,
): Promise<string[]> {
  return (await ctx.store.get(facelessKey(model, reportId), z.array(z.uuid()))) ?? [];
}

export async function noteFaceless(
  ctx: PluginContext,
  model: FaceModel,
  reportId: string,
  photoIds: string[],
): Promise<void> {
  if (photoIds.length === 0) return;
  await ctx.store.update(facelessKey(model, reportId), z.array(z.uuid()), (stored = []) => [
    ...new Set([...stored, ...photoIds]),
  ]);
}

/** Those of one model, or of all. */
export function forgetFaceless(ctx: PluginContext, model?: FaceModel): Promise<void> {
  return ctx.store.deleteAll(model ? facelessKey(model, '') : 'faceless:');
}
