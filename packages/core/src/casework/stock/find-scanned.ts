import { withoutInvisible } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { findVisibleReport, findVisibleReports } from '../../model/find-reports.ts';
import type { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';

const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** As it was typed, and as the portal would have written it: `k7m 4qx` is `K7M-4QX`. */
function referencesIn(code: string): string[] {
  const upper = code.toUpperCase();
  return [code, upper, upper.replace(/^(\w{3})\W*(\w{3})$/, '$1-$2')];
}

/** A label holds an address with the report's id in it. A worn one still shows its reference. */
export async function findScanned(ctx: TenantContext, scanned: string): Promise<Report> {
  const code = withoutInvisible(scanned).trim();
  const id = ID.exec(code)?.[0].toLowerCase();
  const found = await findVisibleReports(ctx, id ? { id } : { reference: referencesIn(code) });
  const report = found.find(({ reference }) => reference === code) ?? found[0];
  if (!report || report.category.subject === 'person') throw new Problem('not_found');
  return report.mergedIntoId ? findVisibleReport(ctx, report.mergedIntoId) : report;
}
