import { visibleTo } from '../../model/report-visibility.ts';
import { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';

/** The stored vectors of those of these reports that the viewer may see. */
export async function readEmbeddings(
  ctx: TenantContext,
  space: VectorSpace,
  reportIds: string[],
): Promise<{ reportId: string; vector: number[] }[]> {
  const where = { $and: [visibleTo(ctx.viewer), { id: reportIds }] };
  const visible = await ctx.em.find(Report, where, { fields: ['id'] });
  if (visible.length === 0) return [];

  return ctx.em.execute(
    `select report_id as "reportId", vector from embeddings
    where space_id = ? and report_id in (?) order by photo_id, id`,
    [space.id, visible.map(({ id }) => id)],
  );
}
