import { randomUUID } from 'node:crypto';
import type { CustodyEntryView, ManifestView, OfficeView, ReportView } from '@reunion/contracts';
import { type ApiClient, bodyOf } from './api-client.ts';
import { foundItem } from './report-samples.ts';

type Sample = Parameters<typeof foundItem>[0];
type Identified = { id: string };

export async function addOffice(admin: ApiClient, details: object = {}): Promise<OfficeView> {
  const office = { name: `Depot ${randomUUID().slice(0, 8)}`, address: 'KN 1 Road, Kigali' };
  return bodyOf(await admin.post('/offices', { ...office, ...details }));
}

/** A found item at an office. The sample's day is long enough ago for it to be due. */
export function logAt(staff: ApiClient, office: Identified, changes?: Sample): Promise<ReportView> {
  return staff.postReport(foundItem({ officeId: office.id, ...changes }));
}

export function idsOf(records: Identified[]): string[] {
  return records.map(({ id }) => id);
}

export async function sendTo(
  staff: ApiClient,
  office: Identified,
  things: Identified[],
): Promise<ManifestView> {
  return bodyOf(
    await staff.post('/transfers', { reportIds: idsOf(things), toOfficeId: office.id }),
  );
}

export async function receive(
  staff: ApiClient,
  transfer: Identified,
  things: Identified[],
): Promise<ManifestView> {
  return bodyOf(
    await staff.post(`/transfers/${transfer.id}/receive`, { reportIds: idsOf(things) }),
  );
}

export async function custodyOf(staff: ApiClient, { id }: Identified): Promise<CustodyEntryView[]> {
  return bodyOf(await staff.get<{ items: CustodyEntryView[] }>(`/reports/${id}/custody`)).items;
}

export async function stepsOf(staff: ApiClient, thing: Identified): Promise<string[]> {
  return (await custodyOf(staff, thing)).map(({ step }) => step);
}
