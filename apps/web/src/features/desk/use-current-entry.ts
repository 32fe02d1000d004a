import { useEffect, useState } from 'react';

/** By queue, so that a clerk who opens a report and comes back is where they left off. */
const lastShown = new Map<string, string | undefined>();

interface CurrentEntry<Item> {
  current: Item | undefined;
  position: number;
  choose: (id: string) => void;
}

/** An entry stays in view while others come and go. When it goes, the next takes its place. */
export function useCurrentEntry<Item extends { id: string }>(
  queue: string,
  items: Item[],
): CurrentEntry<Item> {
  const [place, setPlace] = useState({ id: lastShown.get(queue), position: 0 });
  const found = items.findIndex(({ id }) => id === place.id);
  const position = found >= 0 ? found : Math.min(place.position, items.length - 1);
  const current = items[position];
  if (current && (current.id !== place.id || position !== place.position)) {
    setPlace({ id: current.id, position });
  }
  useEffect(() => void lastShown.set(queue, place.id), [queue, place.id]);

  return { current, position, choose: (id) => setPlace({ id, position }) };
}
