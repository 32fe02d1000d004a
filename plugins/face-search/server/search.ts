import { defineInquiry } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { candidateSchema, searchedFaceSchema } from '../endpoints.ts';
import type { Face } from '../engines/face-engine.ts';
import type { FaceModel } from '../engines/face-models.ts';
import { peopleIn, type Person } from '../engines/people.ts';
import { findFaces } from './inference.ts';
import { limitsOf } from './limits.ts';
import { currentModels } from './model-choice.ts';
import { rankCandidates } from './rank-candidates.ts';

const CANDIDATES = 10;

/** Holds neither the searcher's photos nor any embedding: parsing drops what it does not name. */
const resultSchema = z.object({
  model: z.string(),
  gallerySize: z.int(),
  faces: z.array(searchedFaceSchema.extend({ candidates: z.array(candidateSchema) })),
});
export type SearchResult = z.output<typeof resultSchema>;

/** The searcher says that the photos are of one person. Only in a group is it left to find which. */
function searchedPeople(photos: Face[][], { bars }: FaceModel): Person[] {
  return peopleIn(photos, photos.some((faces) => faces.length > 1) ? bars.possible : -Infinity);
}

export const search = defineInquiry({
  name: 'search',
  answer: resultSchema,
  keptSeconds: 60 * 60,
  async run(ctx, { photos, askerId }) {
    const [{ active: model }, asker] = await Promise.all([
      currentModels(ctx),
      ctx.actingAs(askerId),
    ]);
    const { vectors } = asker;
    const [size, ...found] = await Promise.all([
      vectors.count(model),
      ...photos.map((photo) => ctx.infer(findFaces, { model, photo })),
    ]);

    // The request has counted one. A photo without a face is as much work as a face.
    const work = found.reduce((sum, { length }) => sum + Math.max(length, 1), 0);
    await asker.charge(limitsOf(asker.viewer.role).faces, work - 1);

    const faces = [];
    for (const person of searchedPeople(found, model)) {
      const ranked = await rankCandidates(person, { vectors, model, size });
      const candidates = ranked
        .slice(0, CANDIDATES)
        .map((candidate) => ({ ...candidate, score: Number(candidate.score.toFixed(4)) }));
      faces.push({ ...person[0], photosUsed: person.length, candidates });
    }
    if ((await currentModels(ctx)).active.id !== model.id)
      throw new Error('The model changed meanwhile');
    return resultSchema.parse({ model: model.id, gallerySize: size, faces });
  },
});
