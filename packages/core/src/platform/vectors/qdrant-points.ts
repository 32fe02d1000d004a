import { createHash } from 'node:crypto';
import type { Schemas } from '@qdrant/js-client-rest';
import { z } from 'zod';
import type { IndexedReport, Visibility } from './vector-index.ts';

type Condition = Schemas['Condition'];

/** The part of a point's payload that is read back. */
export const storedPayload = z.object({ reportId: z.string(), pointId: z.string() });

export function pointsOf(tenantId: string, report: IndexedReport): Schemas['PointStruct'][] {
  const { reportId, reporterId } = report;
  return report.points.map(({ id, vector, audience = report.audience }) => ({
    id: qdrantId(tenantId, id),
    vector,
    payload: { tenantId, reportId, audience, reporterId, pointId: id },
  }));
}

/** Every filter starts here, so that none can leave out the tenant. */
export function tenantFilter(
  tenantId: string,
  conditions: Condition[] = [],
): { must: Condition[] } {
  return { must: [{ key: 'tenantId', match: { value: tenantId } }, ...conditions] };
}

export function ofReports(reportIds: string[]): Condition {
  return { key: 'reportId', match: { any: reportIds } };
}

export function ofPoints(tenantId: string, pointIds: string[]): Condition {
  return { has_id: pointIds.map((id) => qdrantId(tenantId, id)) };
}

/** Undefined when nothing is visible, since Qdrant reads an empty `should` as "everything". */
export function visibleTo({ audiences, reporterId }: Visibility): Condition | undefined {
  const should: Condition[] = [];
  if (audiences.length > 0) should.push({ key: 'audience', match: { any: [...audiences] } });
  if (reporterId !== null) should.push({ key: 'reporterId', match: { value: reporterId } });
  return should.length > 0 ? { should } : undefined;
}

/** An upsert takes no filter. With a plain id, one tenant could overwrite another's point. */
function qdrantId(tenantId: string, pointId: string): string {
  const hash = createHash('sha256').update(`${tenantId}/${pointId}`).digest('hex');
  return hash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
