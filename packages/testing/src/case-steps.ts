import type { CallView, ConsequencesView, ReportView } from '@reunion/contracts';
import { type ApiClient, bodyOf } from './api-client.ts';

export const BY_ID = { receiverName: 'Keza', identityCheck: 'National ID seen' };
export const GUARDIAN = {
  relationship: 'Mother',
  evidence: 'Birth certificate, and the child knew her',
};

export async function reportAs(client: ApiClient, { id }: { id: string }): Promise<ReportView> {
  return bodyOf(await client.get(`/reports/${id}`));
}

/** Gives the claim's path. */
export async function claim(
  owner: ApiClient,
  { id }: { id: string },
  lost?: { id: string },
): Promise<string> {
  const body = { proof: 'A blue ribbon on the handle', lostReportId: lost?.id };
  return `/conversations/${bodyOf(await owner.post(`/reports/${id}/claims`, body)).id}`;
}

/** The kinds of a reader's notifications, newest first. */
export async function newsFor(reader: ApiClient): Promise<string[]> {
  const { items } = bodyOf(
    await reader.get<{ items: { kind: string }[] }>('/notifications?limit=100'),
  );
  return items.map(({ kind }) => kind);
}

export async function callsAbout(staff: ApiClient, { id }: { id: string }): Promise<CallView[]> {
  const { items } = bodyOf(await staff.get<{ items: CallView[] }>('/calls?limit=100'));
  return items.filter(({ reportId }) => reportId === id);
}

export async function dryRun(client: ApiClient, intent: object): Promise<ConsequencesView> {
  return bodyOf(await client.post('/dry-runs', intent));
}
