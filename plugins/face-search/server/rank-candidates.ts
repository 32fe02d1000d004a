import { cosine, type Vectors } from '@reunion/plugin-sdk/server';
import { type Band, bandOf } from '../engines/bands.ts';
import { blend, calibrate, COHORT_SIZE, hasEnoughPeople } from '../engines/calibration.ts';
import type { FaceModel } from '../engines/face-models.ts';
import type { Person } from '../engines/people.ts';
import { type StoredFace, toFaces } from './stored-faces.ts';

const MOST_NEAREST = 512;

export type Candidate = StoredFace & { score: number; band: Band };

interface Gallery {
  /** The searcher's, so that no report that is hidden from them moves a band. */
  vectors: Vectors;
  model: FaceModel;
  size: number;
  /** The report that the person's faces come from. */
  ownReportId?: string;
  /** Faces to score, whether or not they are among the nearest. */
  also?: StoredFace[];
}

/** Asks for more while the nearest reports are mostly of one person, and leave too few to judge by. */
async function findNearest(probe: number[], gallery: Gallery): Promise<StoredFace[]> {
  const { vectors, model, ownReportId } = gallery;
  for (let wanted = COHORT_SIZE; ; wanted *= 4) {
    const limit = wanted + (ownReportId ? 1 : 0);
    const hits = await vectors.nearest(model, probe, limit);
    const nearest = toFaces(hits).filter(({ reportId }) => reportId !== ownReportId);
    if (hits.length < limit || wanted >= MOST_NEAREST) return nearest;
    if (
      hasEnoughPeople(
        model,
        nearest.map(({ vector }) => vector),
      )
    )
      return nearest;
  }
}

/** The reports that are nearest to a person, best first. Searches and matching both judge by it. */
export async function rankCandidates(person: Person, gallery: Gallery): Promise<Candidate[]> {
  const { model, size: gallerySize, also = [] } = gallery;
  const probes = person.map(({ vector }) => vector);
  const probe = blend(probes);
  const nearest = await findNearest(probe, gallery);
  const earnedBy = calibrate(model, probes, {
    nearest: nearest.map(({ vector }) => vector),
    gallerySize,
  });

  return [...nearest, ...also]
    .map((face) => {
      const band = bandOf(model.bars, earnedBy(face.vector), [person[0].flaw, face.flaw]);
      return { ...face, score: cosine(probe, face.vector), band };
    })
    .sort((a, b) => b.score - a.score);
}
