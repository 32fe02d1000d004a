import { newReportSchema } from '@reunion/contracts';
import {
  backdated,
  confirmPair,
  createReport,
  DAY,
  decide,
  matchReport,
  MINUTE,
  systemScope,
  todayOf,
  transaction,
} from '@reunion/core';
import type { ActAs } from './accounts.ts';
import { addCasework, endCase } from './casework.ts';
import type { DemoBatch, DemoReport, Step } from './demo-report.ts';
import { uploadsOf } from './drawings.ts';
import { stepsOfBatch } from './play-batches.ts';
import { addSightings, beginSearch } from './play-search.ts';

/** Eight in the morning in Kigali, where both portals are. */
const OPENING = 'T08:00:00+02:00';
const OPEN_MINUTES = 10 * 60;
/** Older notifications have been read. */
const UNREAD_DAYS = 3;
const DISTRICT_DEPTH = 3;

async function post(actAs: ActAs, report: DemoReport, containerId?: string): Promise<string> {
  const { category, direction, place, properties, keptAt, audience, contact, drawing } = report;
  const { occurredTime, consent, condition, facility } = report;
  const scope = actAs(report.by ?? 'staff');
  const fields = { category, direction, place, properties, keptAt, audience, contact, containerId };
  const input = newReportSchema.parse({
    ...fields,
    occurredTime,
    consent,
    condition,
    facility,
    occurredOn: todayOf(scope),
    comment: `${report.comment} (Fictional demo record.)`,
  });
  return (await createReport(scope, input, uploadsOf(drawing))).id;
}

/** Lists are in the order of creation, so the steps run oldest first, each at an hour of its day. */
async function runInOrder(steps: Step[], today: string): Promise<void> {
  const days = [...new Set(steps.map(({ daysAgo }) => daysAgo))].sort((a, b) => b - a);
  for (const day of days) {
    const opening = Date.parse(today + OPENING) - day * DAY;
    const ofDay = steps.filter(({ daysAgo }) => daysAgo === day);
    for (const [turn, step] of ofDay.entries()) {
      const minutes = Math.round((turn / ofDay.length) * OPEN_MINUTES) + ((day * 37) % 53);
      await backdated(new Date(opening + minutes * MINUTE), () => step.run());
    }
  }
}

/** Lives through the reports by the real use cases, so that every record of a case agrees. */
export async function playReports(
  actAs: ActAs,
  reports: DemoReport[],
  batches: DemoBatch[],
): Promise<void> {
  const staff = actAs('staff');
  const ids = new Map<DemoReport | undefined, string>();
  const idOf = (report: DemoReport | undefined): string => ids.get(report) ?? '';
  const lastLoss = new Map<string, string>();
  const openLosses = new Set<string>();

  const steps = reports.flatMap((report, at): Step[] => {
    const { daysAgo, category, direction, by, matchesPrevious, returned, caseworkDaysAgo } = report;
    const { search, place } = report;
    const respond = (): Promise<void> =>
      addCasework(actAs('user'), idOf(report), report, lastLoss.get(category));
    async function begin(): Promise<void> {
      const id = await post(actAs, report, ids.get(report.inside));
      ids.set(report, id);
      if (!caseworkDaysAgo) await respond();
      if (search) await beginSearch(actAs, id, place.slice(0, DISTRICT_DEPTH), search);
      if (direction === 'lost' && by === 'user') lastLoss.set(category, id);
      if (direction === 'lost' && !returned) openLosses.add(id);
      if (!matchesPrevious) return;

      const pair = { lostId: idOf(reports[at - 1]), foundId: id, declinesContact: false };
      await decide(staff, {}, (ctx) => confirmPair(ctx, pair));
      openLosses.delete(pair.lostId);
    }
    const end = returned && {
      daysAgo: returned.daysAgo,
      run: () => endCase(actAs, idOf(report), report, returned),
    };
    const later = caseworkDaysAgo ? [{ daysAgo: caseworkDaysAgo, run: respond }] : [];
    const seen = search ? [{ daysAgo, run: () => addSightings(actAs, idOf(report), search) }] : [];
    return [{ daysAgo, run: begin }, ...seen, ...later, ...(end ? [end] : [])];
  });

  const readNotifications = (): Promise<unknown> =>
    transaction(staff, ({ em }) =>
      em.execute(`update users set notifications_read_up_to = latest.id
        from (select id from notifications order by id desc limit 1) latest`),
    );
  steps.push(...batches.flatMap((batch) => stepsOfBatch(actAs, batch, idOf)));
  await runInOrder([{ daysAgo: UNREAD_DAYS, run: readNotifications }, ...steps], todayOf(staff));

  // A worker would find the same matches a moment later, and mail them as news.
  const system = systemScope(staff.platform, staff.tenant);
  for (const reportId of openLosses) await matchReport(system, { reportId });
}
