import type { ReportView } from '@reunion/contracts';
import { api, isProblem } from '@reunion/plugin-sdk/web';
import type { DryRun } from '../decisions/use-dry-runs.ts';

type Write = (seen: ReportView) => Promise<unknown>;

function contentOf(report: ReportView): string {
  const { occurredOn, place, comment, properties, contact, photos, audience, keptAt } = report;
  const { occurredTime, condition, facility, consent } = report;
  return JSON.stringify([
    occurredOn,
    occurredTime,
    condition,
    facility,
    consent,
    place,
    comment,
    properties,
    contact,
    photos,
    audience,
    keptAt,
  ]);
}

function touches({ consequences }: DryRun, id: string): boolean {
  const { reports = [], matches = [] } = consequences ?? {};
  return (
    reports.some(({ report }) => report.id === id) ||
    matches.some(({ lost, found }) => lost?.id === id || found?.id === id)
  );
}

/**
 * The rows whose dry run went through, and the write for each. One row may raise the version of
 * another, such as its match. That is the clerk's own doing, so it must not count as a change.
 */
export function batchOf(rows: ReportView[], runs: DryRun[], write: Write): [ReportView[], Write] {
  async function writeOne(seen: ReportView): Promise<unknown> {
    try {
      return await write(seen);
    } catch (error) {
      const isLinked = runs.some(
        (run, position) => rows[position] !== seen && touches(run, seen.id),
      );
      if (!isLinked || !isProblem(error, 'changed_meanwhile')) throw error;

      const latest = await api('GET /reports/:id', { params: { id: seen.id } });
      if (contentOf(latest) !== contentOf(seen)) throw error;
      return write(latest);
    }
  }

  return [rows.filter((_, position) => runs[position]?.consequences), writeOne];
}
