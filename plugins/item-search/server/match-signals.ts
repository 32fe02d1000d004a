import {
  cosine,
  type MatchQuery,
  type MatchSignal,
  type PluginContext,
} from '@reunion/plugin-sdk/server';
import { ALIKE_FROM, MODELS, type Part } from '../engines/models.ts';
import { readyAmong, recordedStates } from './model-states.ts';

/** Reports in the same direction are among them too, and the host passes those over. */
const NEAREST = 30;

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const REASONS: Record<Part, MatchSignal['reason']> = {
  descriptions: {
    en: 'The descriptions mean much the same',
    fr: 'Les descriptions ont presque le même sens',
    rw: 'Ibisobanuro bivuga hafi bimwe',
  },
  photos: {
    en: 'The things in the photos look alike',
    fr: 'Les objets sur les photos se ressemblent',
    rw: 'Ibintu biri ku mafoto birasa',
  },
};

/** Never `strong`: one black umbrella is much like the next. */
export async function matchSignals(
  ctx: PluginContext,
  { reportId, pairedIds }: MatchQuery,
): Promise<MatchSignal[]> {
  const signals: MatchSignal[] = [];
  for (const part of readyAmong(await recordedStates(ctx))) {
    const embeddings = await ctx.vectors.read(MODELS[part], [reportId, ...pairedIds]);
    for (const { vector } of embeddings.filter((own) => own.reportId === reportId)) {
      const nearest = await ctx.vectors.search(MODELS[part], vector, NEAREST);
      const known = embeddings.map((other) => ({ ...other, score: cosine(vector, other.vector) }));
      for (const other of [...nearest, ...known]) {
        if (other.reportId === reportId || other.score < ALIKE_FROM[part]) continue;
        signals.push({
          reportId: other.reportId,
          band: 'possible',
          reason: REASONS[part],
          restsOnWords: part === 'descriptions',
        });
      }
    }
  }
  return signals;
}
