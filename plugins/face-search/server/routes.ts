import { hasRole, issue } from '@reunion/contracts';
import { defineRoutes, invalidField, Problem, type RouteContext } from '@reunion/plugin-sdk/server';
import { endpoints, type SearchView } from '../endpoints.ts';
import { findabilityOf } from './findability.ts';
import { limitsOf } from './limits.ts';
import { partnerSearch } from './partner-search.ts';
import { listSamples } from './samples.ts';
import { search, type SearchResult } from './search.ts';

/** Reports are loaded anew on every read, so one that was hidden since the search is gone. */
async function presentFaces(
  ctx: RouteContext,
  faces: SearchResult['faces'],
): Promise<SearchView['faces']> {
  const reportIds = faces.flatMap((face) => face.candidates.map(({ reportId }) => reportId));
  const cases = await ctx.reports.findCases([...new Set(reportIds)]);
  const photos = cases.flatMap(({ report, duplicates }) =>
    [report, ...duplicates].flatMap((one) => one.photos).map((photo) => ({ report, photo })),
  );
  const seesWeak = hasRole(ctx.viewer.role, 'staff');

  return faces.map(({ candidates, ...face }) => ({
    ...face,
    candidates: candidates
      .filter(({ band }) => seesWeak || band !== 'weak')
      .flatMap((candidate) => {
        const shown = photos.find(({ photo }) => photo.id === candidate.photoId);
        return shown ? [{ ...candidate, ...shown, reportId: shown.report.id }] : [];
      })
      // A case comes once, by its nearest face.
      .filter(
        (one, index, all) => all.findIndex(({ reportId }) => reportId === one.reportId) === index,
      ),
  }));
}

export const routes = defineRoutes(endpoints, {
  'POST /searches': async (ctx, { files }) => {
    if (files.length === 0) throw invalidField('photo', issue('photo_required'));
    const { faces, searches } = limitsOf(ctx.viewer.role);
    await ctx.limit(faces);
    await ctx.limit(searches);

    const id = await search.ask(ctx, { files });
    await ctx.audit('searched', id);
    return { id };
  },

  'GET /searches/:id': async (ctx, { params: { id } }) => {
    const { status, answer } = await search.read(ctx, id);
    const { model = null, gallerySize = null, faces = [] } = answer ?? {};
    return { id, status, model, gallerySize, faces: await presentFaces(ctx, faces) };
  },

  'POST /partner-searches': async (ctx, { files }) => {
    if (files.length === 0) throw invalidField('photo', issue('photo_required'));
    await ctx.limit(limitsOf(ctx.viewer.role).searches);
    const id = await partnerSearch.ask(ctx, { files });
    await ctx.audit('partners.searched', id);
    return { id };
  },

  'GET /partner-searches/:id': async (ctx, { params: { id } }) => {
    const { status, answer } = await partnerSearch.read(ctx, id);
    // One that has ended the partnership since is left out.
    const partners = (await ctx.partners.list('person')).flatMap((partner) => {
      const answered = answer?.partners.find(({ slug }) => slug === partner.slug);
      return answered ? [{ ...partner, band: answered.band }] : [];
    });
    return { id, status, hasFace: answer?.hasFace ?? false, partners };
  },

  'GET /samples': async (ctx) => {
    if (!ctx.portal.demo) throw new Problem('not_found');
    return listSamples(ctx);
  },

  'GET /reports/:id/faces': async (ctx, { params: { id } }) => {
    const report = await ctx.reports.get(id);
    if (!report?.canEdit) throw new Problem('not_found');
    return { state: await findabilityOf(ctx, report) };
  },
});
