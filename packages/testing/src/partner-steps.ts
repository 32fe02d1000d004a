import { type PartnerMatchView, type SightingView, todayIn } from '@reunion/contracts';
import { type ApiClient, bodyOf } from './api-client.ts';
import { lostPerson } from './report-samples.ts';
import type { TestTenant } from './test-tenant.ts';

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
