import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Candidates } from './candidates.tsx';
import { FacePicker } from './face-picker.tsx';
import type { Face } from './searches.ts';

interface FaceResultsProps {
  faces: Face[];
  photos: File[];
}

export function FaceResults({ faces: byProminence, photos }: FaceResultsProps): ReactNode {
  const [params, setParams] = useSearchParams();

  // Left to right, so that the numbers and the arrow keys follow the photos.
  const faces = [...byProminence].sort((a, b) => a.photoIndex - b.photoIndex || a.box.x - b.box.x);
  // In a group nobody is chosen at first: the most prominent face is often not the one meant.
  const chosen = faces.length === 1 ? faces[0] : faces[Number(params.get('face')) - 1];

  function choose(face: Face): void {
    const next = new URLSearchParams(params);
    next.set('face', String(faces.indexOf(face) + 1));
    setParams(next, { replace: true, preventScrollReset: true, flushSync: true });
  }

  return (
    <>
      {faces.length > 1 && (
        <FacePicker faces={faces} photos={photos} chosen={chosen} onChoose={choose} />
      )}
      <div aria-live="polite" className="space-y-8">
        {chosen && <Candidates face={chosen} photo={photos[chosen.photoIndex]} />}
      </div>
    </>
  );
}
