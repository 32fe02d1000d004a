import { newSightingSchema, todayIn } from '@reunion/contracts';
import {
  changeCase,
  judgeSighting,
  raiseAlert,
  sendSighting,
  setAreas,
  setOnCall,
  todayOf,
  transaction,
  VISITOR,
} from '@reunion/core';
import type { ActAs } from './accounts.ts';
import { marked } from './casework.ts';
import type { DemoSearch } from './demo-report.ts';
import { uploadsOf } from './drawings.ts';

/** The demo's staff account is on call, takes the case and raises a public alert. */
export async function beginSearch(
  actAs: ActAs,
  reportId: string,
  district: string[],
  { nextAction: text, subscribers }: DemoSearch,
): Promise<void> {
  for (const member of subscribers)
    await transaction(actAs(member), (ctx) => setAreas(ctx, [district]));

  const staff = actAs('staff');
  const nextAction = { text, on: todayIn(staff.tenant.settings.timeZone) };
  await transaction(staff, async (ctx) => {
    await setOnCall(ctx, staff.id, true);
    await changeCase(ctx, reportId, { ownerId: staff.id, nextAction });
    await raiseAlert(ctx, reportId, district);
  });
}

export async function addSightings(
  actAs: ActAs,
  reportId: string,
  { sightings }: DemoSearch,
): Promise<void> {
  const staff = actAs('staff');
  const witness = { ...staff, viewer: VISITOR };
  for (const { drawing, verified, text, ...seen } of sightings) {
    const sent = { ...seen, seenOn: todayOf(staff), text: marked(text), name: 'Demo Visitor' };
    const input = newSightingSchema.parse(sent);
    const { id } = await sendSighting(witness, reportId, input, uploadsOf(drawing), {
      language: 'en',
    });
    if (verified) await transaction(staff, (ctx) => judgeSighting(ctx, id, { state: 'verified' }));
  }
}
