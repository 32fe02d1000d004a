import { AUDIENCES } from '@reunion/contracts';
import { createLogger, loadConfig, openPlatform } from '@reunion/core';
import type { TestTenant } from '@reunion/testing';
import type { Figure } from '../figures.ts';
import { countFaces, type Gallery, MADE_FACES } from './seed-faces.ts';
import type { Site } from './site.ts';

const QUERIES = 50;
const NEAREST = 10;
const EVERYTHING = { audiences: AUDIENCES, reporterId: null };

/** Compares the index with an exact scan, for faces that are not in the gallery: the hardest case. */
export async function measureRecall(
  site: Site,
  { space }: Gallery,
  tenants: TestTenant[],
): Promise<Figure[]> {
  const config = loadConfig(site.env, []);
  const platform = await openPlatform(config, [], createLogger(config));
  const { rows: queries } = await site.sql.query<{ vector: number[] }>(
    `select to_json(vector::real[]) as vector from (${MADE_FACES}) made`,
    [-QUERIES, -1],
  );
  const figures: Figure[] = [];
  try {
    for (const tenant of tenants) {
      let [recalled, wanted] = [0, 0];
      for (const { vector } of queries) {
        const { rows: scan } = await site.sql.query<{ id: string }>(
          `select report_id as id from vector_points where tenant_id = $1 and space_id = $2
          order by vector <=> $3 limit $4`,
          [tenant.id, space.id, JSON.stringify(vector), NEAREST * 20],
        );
        const exact = [...new Set(scan.map(({ id }) => id))].slice(0, NEAREST);
        const query = { vector, visibility: EVERYTHING, limit: NEAREST };
        const hits = await platform.vectorIndex.search(tenant.id, space, query);
        recalled += hits.filter(({ reportId }) => exact.includes(reportId)).length;
        wanted += exact.length;
      }
      const name = `Recall at 10 among ${await countFaces(site, tenant)} faces`;
      figures.push({ name, value: (100 * recalled) / wanted, unit: '%', atLeast: 99 });
    }
  } finally {
    await platform.close();
  }
  return figures;
}
