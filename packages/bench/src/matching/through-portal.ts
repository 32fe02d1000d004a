import type { Page, PartnerMatchView } from '@reunion/contracts';
import {
  bodyOf,
  makePartners,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import pLimit from 'p-limit';
import { type Answer, answerFor, type PersonRecord, type RecordSet } from './record-set.ts';

export const DEADLINE_MS = 30 * 60 * 1000;
/** The worker catches up this often, so that a report is matched among those that came before it. */
const BATCH_SIZE = 250;

type Matches = { items: { reportId: string; score: number; band: string }[] };

/** A portal that holds a set's lost reports, with the identity of each by its id. */
interface Home {
  tenant: TestTenant;
  identities: Map<string, number | undefined>;
}

export interface Answers {
  inOnePortal: Answer[];
  acrossPartners?: Answer[];
}

export function reportOf(
  { occurredOn, place, properties }: PersonRecord,
  direction: string,
): object {
  return { category: 'person', direction, occurredOn, place, properties };
}

async function post(
  tenant: TestTenant,
  records: PersonRecord[],
  direction: string,
): Promise<string[]> {
  const ids: string[] = [];
  for (const record of records) {
    ids.push((await tenant.admin.postReport(reportOf(record, direction))).id);
    if (ids.length % BATCH_SIZE === 0) await tenant.settle(DEADLINE_MS);
  }
  await tenant.settle(DEADLINE_MS);
  return ids;
}

async function findAtHome({ tenant, identities }: Home, set: RecordSet): Promise<Answer[]> {
  const ids = await post(tenant, set.found, 'found');
  return pLimit(2).map(set.found, async (record, index) => {
    const path = `/reports/${ids[index]}/matches?limit=1`;
    const [first] = bodyOf(await tenant.admin.get<Matches>(path)).items;
    return answerFor(set, record, first && { ...first, identity: identities.get(first.reportId) });
  });
}

/** It ends the partnership again, which leaves the home portal as it was. */
async function findAtPartner(portal: TestPortal, home: Home, set: RecordSet): Promise<Answer[]> {
  const partner = await TestTenant.create(portal, `${home.tenant.slug}-partner`);
  await makePartners(home.tenant, partner);
  await home.tenant.settle(DEADLINE_MS);
  const ids = await post(partner, set.found, 'found');

  // A match names only the report of its own side, and has the same id on the other.
  const atHome = await portal.sql<{ id: string; reportId: string }>(
    home.tenant,
    'select id, report_id as "reportId" from partner_matches',
  );
  const identities = new Map(atHome.map(({ id, reportId }) => [id, home.identities.get(reportId)]));
  const answers = await pLimit(2).map(set.found, async (record, index) => {
    const path = `/partner-matches?limit=1&reportId=${ids[index]}`;
    const [first] = bodyOf(await partner.admin.get<Page<PartnerMatchView>>(path)).items;
    const best = first && { band: first.band, identity: identities.get(first.id) };
    return answerFor(set, record, best);
  });

  bodyOf(await partner.admin.delete(`/partnerships/${home.tenant.slug}`));
  await home.tenant.settle(DEADLINE_MS);
  return answers;
}

export function startMatchingPortal(): Promise<TestPortal> {
  // There are no photos, and each plugin's event would only add an idle job to every report.
  return startPortal({ plugins: [], env: { LOG_LEVEL: 'warn' } });
}

/** Posts every record to a new tenant as staff, and reads each found report's stored matches. */
export async function runThroughPortal(
  portal: TestPortal,
  slug: string,
  set: RecordSet,
  withPartner: boolean,
): Promise<Answers> {
  const tenant = await TestTenant.create(portal, slug);
  const lostIds = await post(tenant, set.lost, 'lost');
  const identities = new Map(lostIds.map((id, index) => [id, set.lost[index]?.identity]));
  const home = { tenant, identities };

  const acrossPartners = withPartner ? await findAtPartner(portal, home, set) : undefined;
  return { acrossPartners, inOnePortal: await findAtHome(home, set) };
}
