import {
  CONTACT_HAPPENINGS,
  SHARED_HAPPENINGS,
  timelineEndpoints,
  type TimelineEntryView,
} from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { findOwnReport } from '../../model/find-reports.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { isStaff } from '../../model/report.policy.ts';
import { presentMention } from '../../model/report.presenter.ts';
import { ofOpenCase } from '../../model/restriction.ts';
import { TimelineEntry } from '../../model/timeline-entry.entity.ts';
import { fullNameOf } from '../../model/users.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';

const PARTS = ['actor', 'other.category'] as const;

function presentEntry(scope: TenantScope, entry: TimelineEntry): TimelineEntryView {
  const { id, kind, outcome, text, actor, other, createdAt } = entry;
  const forStaff = isStaff(scope.viewer);
  return {
    id,
    kind,
    outcome,
    text,
    actor: forStaff && actor ? fullNameOf(actor) : null,
    other: forStaff ? presentMention(scope, other) : null,
    createdAt: createdAt.toISOString(),
  };
}

export const timelineRoutes: Route<RequestScope>[] = implement(timelineEndpoints, {
  'GET /reports/:id/timeline': (scope, { params, query }) =>
    transaction(scope, async (ctx) => {
      const report = await findOwnReport(ctx, params.id);
      const forStaff = query.contacts ? { kind: [...CONTACT_HAPPENINGS] } : {};
      const shown = {
        report,
        ...(isStaff(ctx.viewer) ? forStaff : { kind: [...SHARED_HAPPENINGS] }),
      };
      const page = await paginate(query, ({ where, ...window }) =>
        ctx.em.find(
          TimelineEntry,
          { ...where, ...shown, ...ofOpenCase(ctx.viewer, 'other_id') },
          { ...window, populate: PARTS },
        ),
      );
      if (page.items.some(({ text }) => text)) noteRead(ctx, report, ['notes']);
      return mapPage(page, (entry) => presentEntry(ctx, entry));
    }),

  'POST /reports/:id/contacts': (scope, { params, body: { way, text } }) =>
    transaction(scope, async (ctx) => {
      const report = await findOwnReport(ctx, params.id);
      const entry = addToTimeline(ctx, report, `family-${way}`, { text });
      audit(ctx, 'case.contact-logged', report.id);
      return presentEntry(ctx, await ctx.em.populate(entry, PARTS));
    }),

  'POST /reports/:id/notes': (scope, { params, body }) =>
    transaction(scope, async (ctx) => {
      const note = addToTimeline(ctx, await findOwnReport(ctx, params.id), 'note', body);
      audit(ctx, 'note.added', params.id);
      return presentEntry(ctx, await ctx.em.populate(note, PARTS));
    }),
});
