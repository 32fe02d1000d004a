import type { MatchQuery, MatchSignal, PluginContext } from '@reunion/plugin-sdk/server';
import { peopleIn } from '../engines/people.ts';
import { recordedModels } from './model-choice.ts';
import { rankCandidates } from './rank-candidates.ts';
import { toFaces } from './stored-faces.ts';

/** Each person is one search, and a photo of a crowd has many. */
const MOST_PEOPLE = 16;

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const REASONS: Record<MatchSignal['band'], MatchSignal['reason']> = {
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
};

export async function matchSignals(
  ctx: PluginContext,
  { reportId, pairedIds }: MatchQuery,
): Promise<MatchSignal[]> {
  const { vectors } = ctx;
  const model = (await recordedModels(ctx))?.active;
  if (!model) return [];

  const faces = toFaces(await vectors.read(model, [reportId]));
  if (faces.length === 0) return [];

  const photos = [...new Set(faces.map(({ photoId }) => photoId))].map((id) =>
    faces.filter(({ photoId }) => photoId === id),
  );
  const also = toFaces(await vectors.read(model, pairedIds));
  const size = (await vectors.count(model)) - faces.length;
  const signals: MatchSignal[] = [];
  for (const person of peopleIn(photos, model.bars.possible).slice(0, MOST_PEOPLE)) {
    // Reports in the same direction are among them too, and the host passes those over.
    const gallery = { vectors, model, size, ownReportId: reportId, also };
    for (const { reportId: other, band } of await rankCandidates(person, gallery)) {
      if (band !== 'weak') signals.push({ reportId: other, band, reason: REASONS[band] });
    }
  }
  return signals;
}
