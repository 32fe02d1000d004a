import type { Download, Language, ReportView, Role } from '@reunion/contracts';
import { defineRoutes, Problem, type RouteContext } from '@reunion/plugin-sdk/server';
import { draw, type Order } from '../drawing/draw.ts';
import type { LabelBatch } from '../drawing/label-pages.ts';
import type { Poster } from '../drawing/poster.ts';
import { endpoints, type LabelsQuery, type Preview } from '../endpoints.ts';
import { labelsOf } from './label-content.ts';
import { posterOf } from './poster-content.ts';

// Visitors are counted by address, which a whole camp may share.
const POSTERS_AN_HOUR: Record<Role, number> = { visitor: 1200, user: 120, staff: 600, admin: 600 };

const TYPES = { pdf: 'application/pdf', png: 'image/png', jpeg: 'image/jpeg' };
const LAYOUTS = { pdf: 'a4', png: 'square' } as const;

async function findPoster(
  ctx: RouteContext,
  id: string,
  language: Language = ctx.language,
): Promise<{ poster: Poster; reference: string }> {
  const report = await ctx.publicReports.get(id);
  if (!report && !(await ctx.reports.get(id))) throw new Problem('not_found');
  if (report?.subject !== 'person' || report.direction !== 'lost' || report.status !== 'open') {
    throw new Problem('no_poster');
  }
  await ctx.limit({ name: 'posters', max: POSTERS_AN_HOUR[ctx.viewer.role], seconds: 60 * 60 });
  return { poster: await posterOf(ctx, report, language), reference: report.reference };
}

async function findLabels(
  ctx: RouteContext,
  { ids, language = ctx.language, paper, skip }: LabelsQuery,
): Promise<LabelBatch> {
  const listed = await ctx.maskedReports.find(ids);
  const reports: ReportView[] = [];
  for (const id of ids) {
    // Lists leave out a hidden report, whose thing is still on its shelf.
    const report = listed.find((one) => one.id === id) ?? (await ctx.maskedReports.get(id));
    if (report) reports.push(report);
  }
  if (reports.length === 0) throw new Problem('not_found');
  return { labels: await labelsOf(ctx, reports, language), paper, skip };
}

function findLabel(ctx: RouteContext, id: string, language?: Language): Promise<LabelBatch> {
  return findLabels(ctx, { ids: [id], language, paper: 'roll', skip: 0 });
}

async function asFile(ctx: RouteContext, name: string, order: Order): Promise<Download> {
  const { format } = order;
  const { bytes } = await draw(ctx.origin, order);
  return { fileName: `${name}.${format}`, contentType: TYPES[format], content: bytes };
}

/** One answer holds both, so that what is said of the picture is true of that very picture. */
async function asPreview(ctx: RouteContext, order: Order): Promise<Preview> {
  const { bytes, losses } = await draw(ctx.origin, order);
  const base64 = Buffer.from(bytes).toString('base64');
  return { ...losses, picture: `data:${TYPES[order.format]};base64,${base64}` };
}

export const routes = defineRoutes(endpoints, {
  'GET /reports/:id/poster': async (ctx, { params, query: { format, language } }) => {
    const { poster, reference } = await findPoster(ctx, params.id, language);
    return asFile(ctx, `poster-${reference}`, { poster, layout: LAYOUTS[format], format });
  },

  'GET /reports/:id/poster/preview': async (ctx, { params, query: { format, language } }) => {
    const { poster } = await findPoster(ctx, params.id, language);
    return asPreview(ctx, { poster, layout: LAYOUTS[format], format: 'jpeg' });
  },

  'GET /reports/:id/label': async (ctx, { params, query: { format, language } }) => {
    const batch = await findLabel(ctx, params.id, language);
    return asFile(ctx, `label-${batch.labels[0]?.reference}`, { ...batch, format });
  },

  'GET /reports/:id/label/preview': async (ctx, { params, query }) =>
    asPreview(ctx, { ...(await findLabel(ctx, params.id, query.language)), format: 'png' }),

  'GET /labels': async (ctx, { query }) =>
    asFile(ctx, 'labels', { ...(await findLabels(ctx, query)), format: 'pdf' }),

  'GET /labels/preview': async (ctx, { query }) => {
    const batch = await findLabels(ctx, query);
    return { ...(await asPreview(ctx, { ...batch, format: 'jpeg' })), count: batch.labels.length };
  },
});
