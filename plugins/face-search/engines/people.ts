import { cosine } from '@reunion/plugin-sdk/server';
import type { Bars } from './embedder.ts';
import type { Face } from './face-engine.ts';

/** A face, and the number of the photo that it is in. */
export type PhotoFace = Face & { photoIndex: number };

/** One person's faces, at most one from each photo. The first is the one to show. */
export type Person = [PhotoFace, ...PhotoFace[]];

/** Poor faces are left out where there is a good one, which they would only blur. */
function bestOf([first, ...rest]: Person): Person {
  const [good, ...alsoGood] = [first, ...rest].filter(({ flaw }) => flaw === null);
  return good ? [good, ...alsoGood] : [first, ...rest];
}

/** Follows each person through several photos, by the likest pairs of faces first. */
export function peopleIn(photos: Face[][], sameFrom: Bars['possible']): Person[] {
  const people: Person[] = [];
  for (const [photoIndex, faces] of photos.entries()) {
    const pairs = people
      .flatMap((person) =>
        faces.map((face) => {
          const score = Math.max(...person.map(({ vector }) => cosine(vector, face.vector)));
          return { person, face, score };
        }),
      )
      .filter(({ score }) => score >= sameFrom)
      .sort((a, b) => b.score - a.score);

    const paired = new Set<Face | Person>();
    for (const { person, face } of pairs) {
      if (paired.has(person) || paired.has(face)) continue;
      paired.add(person).add(face);
      person.push({ ...face, photoIndex });
    }
    for (const face of faces) if (!paired.has(face)) people.push([{ ...face, photoIndex }]);
  }
  return people.map(bestOf);
}
