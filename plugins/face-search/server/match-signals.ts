import type {
  Compare,
  JobContext,
  Lookalike,
  MatchQuery,
  MatchSignal,
  PluginContext,
  Probe,
} from '@reunion/plugin-sdk/server';
import type { Face } from '../engines/face-engine.ts';
import type { FaceModel } from '../engines/face-models.ts';
import { peopleIn } from '../engines/people.ts';
import { findFaces } from './inference.ts';
import { currentModels, recordedModels } from './model-choice.ts';
import { rankCandidates } from './rank-candidates.ts';
import { toFaces } from './stored-faces.ts';

/** Each person is one search, and a photo of a crowd has many. */
const MOST_PEOPLE = 16;

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const REASONS: Record<Lookalike['band'], Lookalike['reason']> = {
  strong: {
    en: 'The faces in the photos are very alike',
    fr: 'Les visages sur les photos se ressemblent beaucoup',
    rw: 'Amasura ari ku mafoto arasa cyane',
  },
  possible: {
    en: 'The faces in the photos are somewhat alike',
    fr: 'Les visages sur les photos se ressemblent un peu',
    rw: 'Amasura ari ku mafoto ajya gusa',
  },
  weak: {
    en: 'The faces in the photos are not alike',
    fr: 'Les visages sur les photos ne se ressemblent pas',
    rw: 'Amasura ari ku mafoto ntasa',
  },
};

/** The faces of each of a report's photos. */
async function storedFaces(
  ctx: PluginContext,
  model: FaceModel,
  reportId: string,
): Promise<Face[][]> {
  const faces = toFaces(await ctx.vectors.read(model, [reportId]));
  return [...new Set(faces.map(({ photoId }) => photoId))].map((id) =>
    faces.filter(({ photoId }) => photoId === id),
  );
}

/** `ownReportId` is the report that the photos are of, if that is in this gallery. */
async function findLookalikes(
  { vectors }: PluginContext,
  model: FaceModel,
  photos: Face[][],
  alsoIds: string[],
  ownReportId?: string,
): Promise<Lookalike[]> {
  if (photos.flat().length === 0) return [];
  const also = toFaces(await vectors.read(model, alsoIds));
  const size = (await vectors.count(model)) - (ownReportId ? photos.flat().length : 0);

  const lookalikes: Lookalike[] = [];
  for (const person of peopleIn(photos, model.bars.possible).slice(0, MOST_PEOPLE)) {
    // Reports in the same direction are among them too, and the host passes those over.
    const gallery = { vectors, model, size, ownReportId, also };
    for (const { reportId, band } of await rankCandidates(person, gallery))
      lookalikes.push({ reportId, band, reason: REASONS[band] });
  }
  return lookalikes;
}

export async function matchSignals(
  ctx: PluginContext,
  { reportId, pairedIds }: MatchQuery,
): Promise<MatchSignal[]> {
  const model = (await recordedModels(ctx))?.active;
  if (!model) return [];
  const photos = await storedFaces(ctx, model, reportId);
  const lookalikes = await findLookalikes(ctx, model, photos, pairedIds, reportId);
  return lookalikes.flatMap(({ band, ...rest }) => (band === 'weak' ? [] : [{ ...rest, band }]));
}

async function photosOf(ctx: JobContext, probe: Probe): Promise<Buffer[]> {
  if ('photos' in probe) return probe.photos;
  const { photos = [] } = (await ctx.reports.get(probe.reportId)) ?? {};
  const files = await Promise.all(photos.map(({ id }) => ctx.reports.readPhoto(id)));
  return files.filter((file) => file !== undefined);
}

export async function prepareProbe(ctx: JobContext, probe: Probe): Promise<Compare | undefined> {
  async function readWith(model: FaceModel): Promise<Face[][]> {
    const photos = await photosOf(ctx, probe);
    return Promise.all(photos.map((photo) => ctx.infer(findFaces, { model, photo })));
  }

  const isStored = 'reportId' in probe;
  const own = (await (isStored ? recordedModels(ctx) : currentModels(ctx)))?.active;
  if (!own) return undefined;
  const faces = await (isStored ? storedFaces(ctx, own, probe.reportId) : readWith(own));
  if (faces.flat().length === 0) return undefined;

  // A portal that is changing its model still searches with the old one.
  const byModel = new Map([[own.id, faces]]);
  return async (gallery, alsoIds) => {
    const model = (await recordedModels(gallery))?.active;
    if (!model) return [];
    const photos = byModel.get(model.id) ?? (await readWith(model));
    byModel.set(model.id, photos);
    return findLookalikes(gallery, model, photos, alsoIds);
  };
}
