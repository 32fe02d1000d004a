import { bodyOf, startPortal } from '@reunion/testing/portal';
import pLimit from 'p-limit';
import { type Answer, answerFor, type PersonRecord, type RecordSet } from './record-set.ts';

const DEADLINE_MS = 30 * 60 * 1000;
/** The worker catches up this often, so that a report is matched among those that came before it. */
const BATCH_SIZE = 250;

type Matches = { items: { reportId: string; score: number; band: string }[] };

/** Posts every record to a new portal as staff, and reads each found report's stored matches. */
export async function runThroughPortal(set: RecordSet): Promise<Answer[]> {
  // There are no photos, and each plugin's event would only add an idle job to every report.
  const portal = await startPortal({ plugins: [], env: { LOG_LEVEL: 'warn' } });
  try {
    const { acme } = portal;
    const post = async (records: PersonRecord[], direction: string): Promise<string[]> => {
      const ids: string[] = [];
      for (const { identity: _, ...record } of records) {
        ids.push((await acme.staff.postReport({ category: 'person', direction, ...record })).id);
        if (ids.length % BATCH_SIZE === 0) await acme.settle(DEADLINE_MS);
      }
      await acme.settle(DEADLINE_MS);
      return ids;
    };
    const lostIds = await post(set.lost, 'lost');
    const foundIds = await post(set.found, 'found');

    return await pLimit(2).map(set.found, async (record, index) => {
      const path = `/reports/${foundIds[index]}/matches?limit=1`;
      const [first] = bodyOf(await acme.staff.get<Matches>(path)).items;
      const identity = first && set.lost[lostIds.indexOf(first.reportId)]?.identity;
      return answerFor(set, record, first && { ...first, identity });
    });
  } finally {
    await portal.stop();
  }
}
