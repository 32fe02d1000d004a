import { AUDIENCES } from '@reunion/contracts';
import { createLogger, loadConfig, openPlatform } from '@reunion/core';
import { cosine } from '@reunion/plugin-sdk/server';
import type { Figure } from '../figures.ts';
import type { Gallery } from './seed-faces.ts';
import type { Site } from './site.ts';

const QUERIES = 50;
const NEAREST = 10;

/** Compares the index with a scan, in this process, of the embeddings that it was made from. */
export async function measureRecall(site: Site, gallery: Gallery): Promise<Figure[]> {
  const config = loadConfig(site.env, []);
  const platform = await openPlatform(config, [], createLogger(config));
  const figures: Figure[] = [];
  try {
    for (const tenant of [site.largest, site.smallest]) {
      const { rows } = await site.sql.query<{ id: string; vector: number[] }>(
        'select report_id as id, to_json(vector) as vector from embeddings where tenant_id = $1',
        [tenant.id],
      );
      let [recalled, wanted] = [0, 0];
      for (let query = 0; query < QUERIES; query++) {
        const vector = gallery.drawVector();
        const scan = rows
          .map((row) => ({ id: row.id, score: cosine(vector, row.vector) }))
          .sort((a, b) => b.score - a.score);
        const exact = [...new Set(scan.map(({ id }) => id))].slice(0, NEAREST);
        const visibility = { audiences: AUDIENCES, reporterId: null };
        const hits = await platform.vectorIndex.search(tenant.id, gallery.space, {
          vector,
          visibility,
          limit: NEAREST,
        });
        recalled += hits.filter(({ reportId }) => exact.includes(reportId)).length;
        wanted += exact.length;
      }
      const name = `The ${tenant.slug} tenant, with ${rows.length} faces`;
      figures.push({ name, value: (100 * recalled) / wanted, unit: '%', atLeast: 99 });
    }
  } finally {
    await platform.close();
  }
  return figures;
}
