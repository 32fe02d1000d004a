import { hash, randomUUID } from 'node:crypto';
import { type PartnerMatchView, type SightingView, todayIn } from '@reunion/contracts';
import { type ApiClient, bodyOf } from './api-client.ts';
import { newNumber } from './handset.ts';
import { lostPerson } from './report-samples.ts';
import type { TestTenant } from './test-tenant.ts';

interface Stored {
  sql(tenant: TestTenant, text: string, params: unknown[]): Promise<unknown>;
}

export function today(): string {
  return todayIn('Africa/Kigali');
}

/** Missing since today, and so urgent. */
export function missingChild(changes: Parameters<typeof lostPerson>[0] = {}): object {
  const properties = { firstName: 'Keza', lastName: 'Ineza', age: 7 };
  return lostPerson({ occurredOn: today(), properties, ...changes });
}

export async function sendSighting(
  witness: ApiClient,
  { id }: { id: string },
  changes: object = {},
  photo?: Buffer,
): Promise<{ id: string; tip: { id: string; accessKey: string; held: boolean } | null }> {
  const form = new FormData();
  form.append('sighting', JSON.stringify({ seenOn: today(), place: 'At the market', ...changes }));
  if (photo) form.append('photo', new Blob([new Uint8Array(photo)]), 'seen.jpg');
  return bodyOf(await witness.call('POST', `/reports/${id}/sightings`, { form }));
}

export async function sightingsOf(
  staff: ApiClient,
  { id }: { id: string },
): Promise<SightingView[]> {
  return bodyOf(await staff.get(`/reports/${id}/sightings`)).items;
}

export async function makePartners(
  one: TestTenant,
  other: TestTenant,
  subjects?: string[],
): Promise<void> {
  bodyOf(await one.admin.post('/partnerships', { slug: other.slug, subjects }));
  bodyOf(await other.admin.post('/partnerships', { slug: one.slug, subjects }));
}

/** One portal's job can leave another for its partner, so each is waited for twice. */
export async function settleAll(...tenants: TestTenant[]): Promise<void> {
  for (const tenant of [...tenants, ...tenants]) await tenant.settle();
}

/** Those of one report, or without one the desk's. */
export async function partnerMatches(
  staff: ApiClient,
  report?: { id: string },
): Promise<PartnerMatchView[]> {
  const which = report ? `&reportId=${report.id}` : '';
  return bodyOf(await staff.get(`/partner-matches?limit=100${which}`)).items;
}

/** Gives the account a number, as if its holder had entered the texted code. */
export async function givePhone(
  portal: Stored,
  tenant: TestTenant,
  { id }: { id: string },
): Promise<string> {
  const phone = newNumber();
  await portal.sql(tenant, 'update users set phone = ?, phone_proved_at = now() where id = ?', [
    phone,
    id,
  ]);
  return phone;
}

/** A suggested pair of two reports, stored as the worker would have. The portals must be partners. */
export async function storePartnerMatch(
  portal: Stored,
  sides: [[TestTenant, { id: string }], [TestTenant, { id: string }]],
): Promise<string> {
  const id = randomUUID();
  const none = { reasons: [], doubts: [] };
  for (const [[tenant, report], [partner]] of [sides, [sides[1], sides[0]]] as const) {
    await portal.sql(
      tenant,
      `insert into partner_matches
        (id, report_id, partner_id, state, band, score, findings, announced, concerns_child, silent)
      values (?, ?, ?, 'suggested', 'strong', 0.9, ?, true, false, false)`,
      [id, report.id, partner.id, JSON.stringify({ en: none, fr: none, rw: none })],
    );
  }
  return id;
}

let people = 0;

/** A name that no other resembles, and that is matched by nothing but itself. */
export function uniqueName(): { firstName: string; lastName: string } {
  const letters = [...hash('sha256', `person ${++people}`, 'buffer')].map((byte, at) =>
    at % 2 ? 'aeiou'[byte % 5] : 'bdfgkmnpstvz'[byte % 12],
  );
  return { firstName: letters.slice(0, 10).join(''), lastName: letters.slice(10, 20).join('') };
}
