import { randomUUID } from 'node:crypto';
import { hasRole, issue, type Role } from '@reunion/contracts';
import { defineRoutes, invalidField, Problem, type RouteContext } from '@reunion/plugin-sdk/server';
import { endpoints, type SearchView } from '../endpoints.ts';
import { loadSearch, saveSearch, type SearchRecord } from './search-record.ts';
import { searchJob } from './search.ts';

// Visitors are counted by address, which a whole mobile network may share.
const SEARCHES_AN_HOUR: Record<Role, number> = { visitor: 200, user: 30, staff: 600, admin: 600 };

/** Reports are loaded anew on every read, so one that was hidden since the search is gone. */
async function presentSearch(
  ctx: RouteContext,
  id: string,
  search: SearchRecord,
): Promise<SearchView> {
  const reportIds = search.faces.flatMap((face) => face.candidates.map(({ reportId }) => reportId));
  const reports = await ctx.reports.find([...new Set(reportIds)]);
  const seesWeak = hasRole(ctx.viewer.role, 'staff');

  const faces = search.faces.map(({ box, candidates }) => ({
    box,
    candidates: candidates.flatMap((candidate) => {
      const report = reports.find((found) => found.id === candidate.reportId);
      const photoRemains = report?.photos.some((photo) => photo.id === candidate.photoId);
      const shown = report && photoRemains && (seesWeak || candidate.band !== 'weak');
      return shown ? [{ ...candidate, report }] : [];
    }),
  }));
  return { id, status: search.status, model: search.model, gallerySize: search.gallerySize, faces };
}

export const routes = defineRoutes(endpoints, {
  'POST /searches': async (ctx, { files: [file] }) => {
    if (!file) throw invalidField('photo', issue('photo_required'));
    await ctx.limit({ name: 'searches', max: SEARCHES_AN_HOUR[ctx.viewer.role], seconds: 60 * 60 });

    const id = randomUUID();
    const uploadId = await ctx.uploads.keepPhoto(file);
    await ctx.audit('searched', id);
    await saveSearch(ctx, id, { searcherId: ctx.viewer.userId, uploadId, status: 'pending' });
    await ctx.enqueue(searchJob, { id });
    return { id };
  },

  'GET /searches/:id': async (ctx, { params: { id } }) => {
    const search = await loadSearch(ctx, id);
    if (!search || search.searcherId !== ctx.viewer.userId) throw new Problem('not_found');
    return presentSearch(ctx, id, search);
  },
});
