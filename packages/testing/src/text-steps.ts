import type { ReportView, TextView } from '@reunion/contracts';
import { type ApiClient, bodyOf } from './api-client.ts';
import { foundItem } from './report-samples.ts';
import { waitFor } from './wait-for.ts';

/** Waits until the admin's log shows the text like this, and gives it. */
export function textOnceIt(
  admin: ApiClient,
  { id }: { id: string },
  wanted: TextView['state'] | ((text: TextView) => unknown),
): Promise<TextView> {
  return waitFor(`a text that is ${String(wanted)}`, async () => {
    const text = bodyOf(await admin.get<TextView>(`/texts/${id}`));
    return Boolean(typeof wanted === 'string' ? text.state === wanted : wanted(text)) && text;
  });
}

export async function sendTestText(admin: ApiClient, phone: string): Promise<TextView> {
  return bodyOf(await admin.post<TextView>('/texts/tests', { phone }));
}

/** Causes news that matters for a finder who has only this number: a claim on their find is approved. */
export async function newsForFinder(
  { staff, user, admin, visitor }: Record<'staff' | 'user' | 'admin' | 'visitor', ApiClient>,
  phone: string,
  language = 'en',
): Promise<{ report: ReportView; text: TextView }> {
  const json = foundItem({ contact: { phone } });
  const headers = { 'accept-language': language };
  const { id } = bodyOf(await visitor.call('POST', '/guest-reports', { json, headers }));
  const report = bodyOf(await staff.patch<ReportView>(`/reports/${id}`, { status: 'open' }));
  const claim = bodyOf(await user.post(`/reports/${id}/claims`, { proof: 'A blue ribbon' }));
  bodyOf(await staff.post(`/conversations/${claim.id}/decision`, { approve: true }));
  return { report, text: bodyOf(await admin.get('/texts')).items[0] };
}
