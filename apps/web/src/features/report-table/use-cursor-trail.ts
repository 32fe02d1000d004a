import { useSearchParams } from 'react-router-dom';

interface CursorTrail {
  cursor: string | undefined;
  pageNumber: number;
  forward: (cursor: string) => void;
  back: () => void;
}

/** The API's cursors only lead forward, so the address keeps each one that led to this page. */
export function useCursorTrail(): CursorTrail {
  const [params, setParams] = useSearchParams();
  const trail = params.getAll('cursor');

  function follow(cursors: string[]): void {
    const next = new URLSearchParams(params);
    next.delete('cursor');
    for (const cursor of cursors) next.append('cursor', cursor);
    setParams(next);
  }

  return {
    cursor: trail.at(-1),
    pageNumber: trail.length + 1,
    forward: (cursor) => follow([...trail, cursor]),
    back: () => follow(trail.slice(0, -1)),
  };
}
