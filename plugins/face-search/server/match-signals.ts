import {
  cosine,
  type MatchQuery,
  type MatchSignal,
  type PluginContext,
} from '@reunion/plugin-sdk/server';
import { bandOf } from '../engines/bands.ts';
import { FACE_MODELS } from '../engines/face-models.ts';
import { recordedModels } from './model-choice.ts';

/** Reports in the same direction are among them too, and the host passes those over. */
const NEAREST = 30;
/** Each face is one search, and a photo of a crowd has many. */
const MOST_FACES = 16;

// French and Kinyarwanda are machine-translated. See docs/languages.md.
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
  const models = await recordedModels(ctx);
  if (!models) return [];

  const model = FACE_MODELS[models.active];
  const faces = await ctx.vectors.read(model, [reportId]);
  if (faces.length === 0) return [];

  const paired = await ctx.vectors.read(model, pairedIds);
  const gallerySize = Math.max((await ctx.vectors.count(model)) - faces.length, 1);
  const signals: MatchSignal[] = [];
  for (const { vector } of faces.slice(0, MOST_FACES)) {
    const hits = await ctx.vectors.search(model, vector, NEAREST);
    const nearest = hits.filter((hit) => hit.reportId !== reportId);
    const search = { gallerySize, nearest: nearest.slice(0, 10).map(({ score }) => score) };
    const known = paired.map((face) => ({ ...face, score: cosine(vector, face.vector) }));

    for (const other of [...nearest, ...known]) {
      const band = bandOf(models.active, other.score, search);
      if (band !== 'weak') signals.push({ reportId: other.reportId, band, reason: REASONS[band] });
    }
  }
  return signals;
}
