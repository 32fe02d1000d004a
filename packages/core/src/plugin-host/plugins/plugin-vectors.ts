import type { EmbeddingModel, Vectors } from '@reunion/plugin-sdk/server';
import { coalesce } from '../../platform/coalesce.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';
import { dropSpaces } from '../embeddings/drop-spaces.ts';
import { readEmbeddings } from '../embeddings/read-embeddings.ts';
import { countEmbeddings, type Search, searchEmbeddings } from '../embeddings/search-embeddings.ts';
import {
  type ReportEmbeddings,
  requireFit,
  storeEmbeddings,
} from '../embeddings/store-embeddings.ts';
import { syncIndex } from '../embeddings/sync-index.ts';

/** The calls on one space. Those that a plugin makes at once share their statements. */
function openSpace(scope: TenantScope, pluginId: string, space: VectorSpace) {
  return {
    put: coalesce(async (reports: readonly ReportEmbeddings[]) => {
      const changed = reports.filter(({ photos }) => photos.length > 0);
      if (changed.length > 0)
        await transaction(scope, (ctx) => storeEmbeddings(ctx, pluginId, space, changed));
      await syncIndex(scope, space, [...new Set(reports.map(({ reportId }) => reportId))]);
      return () => undefined;
    }),
    read: coalesce(async (lists: readonly string[][]) => {
      const rows = await readEmbeddings(scope, space, lists.flat());
      return (ids) => rows.filter(({ reportId }) => ids.includes(reportId));
    }),
    search: coalesce(async (searches: readonly Search[]) => {
      const results = await searchEmbeddings(scope, space, searches);
      return (search) => results.get(search) ?? [];
    }),
    count: coalesce<VectorSpace, number>(async () => {
      const count = await countEmbeddings(scope, space);
      return () => count;
    }),
  };
}

export function createPluginVectors(scope: TenantScope, pluginId: string): Vectors {
  function spaceOf({ id, dimensions }: EmbeddingModel): VectorSpace {
    return { id: `${pluginId}.${id}`, dimensions };
  }
  const opened = new Map<string, ReturnType<typeof openSpace>>();
  function callsOn(model: EmbeddingModel): ReturnType<typeof openSpace> {
    const calls = opened.get(model.id) ?? openSpace(scope, pluginId, spaceOf(model));
    opened.set(model.id, calls);
    return calls;
  }

  return {
    async put(model, reportId, photos) {
      requireFit(spaceOf(model), photos);
      await callsOn(model).put({ reportId, photos });
    },
    async embeddedPhotoIds(model, reportId) {
      const rows = await transaction(scope, ({ em }) =>
        em.execute<{ id: string }[]>(
          `select distinct photo_id as id from embeddings
          where space_id = ? and report_id = ? and photo_id is not null`,
          [spaceOf(model).id, reportId],
        ),
      );
      return rows.map(({ id }) => id);
    },
    read: (model, ids) => callsOn(model).read(ids),
    async search(model, vector, limit) {
      const hits = await callsOn(model).search({ vector, limit });
      return hits.map(({ reportId, photoId, score, detail }) => ({
        reportId,
        photoId,
        score,
        detail,
      }));
    },
    nearest: (model, vector, limit) => callsOn(model).search({ vector, limit, withVectors: true }),
    count: (model) => callsOn(model).count(spaceOf(model)),
    keepOnly: (models) =>
      transaction(scope, (ctx) => dropSpaces(ctx, pluginId, models.map(spaceOf))),
  };
}
