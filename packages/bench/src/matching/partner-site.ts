import { CAST, drawPortrait } from '@reunion/face-search/portraits';
import {
  bodyOf,
  commitImport,
  lostPerson,
  makePartners,
  type PortalProcess,
  sendImport,
  TestTenant,
} from '@reunion/testing';
import type { PersonRecord } from './record-set.ts';
import { DEADLINE_MS } from './through-portal.ts';

export const PARTNERS = 20;

export interface PartnerSite {
  /** Portals that start empty, by how many partners they have. */
  seekers: Record<'none' | 'one' | 'all', TestTenant>;
  partners: TestTenant[];
  /** It holds as much as a partner, and is nobody's. */
  bystander: TestTenant;
}

/** Each seed is another face. */
export function portraitOf(seed: number, take: 'reported' | 'sample'): Promise<Buffer> {
  const { sitter, sitting } = CAST.sandrine[take];
  return drawPortrait({ sitter: { ...sitter, seed }, sitting });
}

function sheetOf(records: PersonRecord[]): string {
  const rows = records.map(({ occurredOn, place, properties: person }) => [
    person.firstName,
    person.lastName,
    person.dateOfBirth,
    person.age,
    person.sex,
    occurredOn,
    place.length > 0 ? `${place.join('/')}/` : '',
  ]);
  const header = ['First name', 'Last name', 'Date of birth', 'Age', 'Sex', 'Date', 'Place'];
  return [header, ...rows].map((row) => row.join(',')).join('\r\n');
}

async function fill(tenant: TestTenant, lost: PersonRecord[], faces: number[]): Promise<void> {
  const kind = { category: 'person', direction: 'lost' };
  const { id } = bodyOf(await sendImport(tenant.admin, sheetOf(lost), kind));
  const { counts } = await commitImport(tenant.admin, id, DEADLINE_MS);
  if (counts.added !== lost.length)
    throw new Error(`${tenant.slug} took ${counts.added} of ${lost.length} rows`);
  for (const seed of faces)
    await tenant.admin.postReport(lostPerson(), [await portraitOf(seed, 'reported')]);
  await tenant.settle(DEADLINE_MS);
}

/** Deals the lost reports, and the faces from seed 0 on, evenly to the partners and the bystander. */
export async function seedPartners(
  portal: PortalProcess,
  lost: PersonRecord[],
  facesEach: number,
): Promise<PartnerSite> {
  const seeds = Array.from({ length: facesEach * (PARTNERS + 1) }, (_, seed) => seed);
  async function holder(slug: string, turn: number): Promise<TestTenant> {
    const isDealt = (_: unknown, index: number): boolean => index % (PARTNERS + 1) === turn;
    const tenant = await TestTenant.create(portal, slug);
    await fill(tenant, lost.filter(isDealt), seeds.filter(isDealt));
    return tenant;
  }

  const seekers = {
    none: await TestTenant.create(portal, 'with-none'),
    one: await TestTenant.create(portal, 'with-one'),
    all: await TestTenant.create(portal, 'with-all'),
  };
  const partners: TestTenant[] = [];
  for (let turn = 0; turn < PARTNERS; turn++) {
    const partner = await holder(`partner${turn}`, turn);
    if (turn === 0) await makePartners(seekers.one, partner);
    await makePartners(seekers.all, partner);
    partners.push(partner);
  }
  const site = { seekers, partners, bystander: await holder('bystander', PARTNERS) };
  await settleSite(site);
  return site;
}

export async function settleSite({ seekers, partners }: PartnerSite): Promise<void> {
  for (const tenant of [...Object.values(seekers), ...partners]) await tenant.settle(DEADLINE_MS);
}
