import type { ReportView } from '@reunion/contracts';
import { useEffect, useState } from 'react';

/** By queue, so that a clerk who opens a report and comes back is where they left off. */
const lastShown = new Map<string, string | undefined>();

interface Place<Item> {
  id: string | undefined;
  position: number;
  /** The entry as the clerk has it before them. */
  seen?: Item;
}

interface CurrentEntry<Item> {
  current: Item | undefined;
  /** With the current one, even if it has left the queue. */
  entries: Item[];
  position: number;
  /** The current one has changed or left the queue, and is still shown as it was. */
  behind: boolean;
  choose: (id: string) => void;
  /** Shows it as it is now. If it has gone, the next takes its place. */
  catchUp: () => void;
}

/**
 * An entry stays in view, as it was, while the list reloads behind it. Otherwise a key that was
 * meant for one report, or one version, would decide on another. `fresh` is false for a list that
 * was kept from an earlier visit.
 */
export function useCurrentEntry<Item extends { id: string }>(
  queue: string,
  { items, fresh }: { items: Item[]; fresh: boolean },
  reportsOf: (item: Item) => ReportView[],
): CurrentEntry<Item> {
  const [place, setPlace] = useState<Place<Item>>({ id: lastShown.get(queue), position: 0 });
  const { seen } = place;
  const versions = (item: Item): string =>
    reportsOf(item)
      .map(({ version }) => version)
      .join();
  const found = items.findIndex(({ id }) => id === place.id);
  const latest = items[found];
  const behind = seen !== undefined && (!latest || versions(latest) !== versions(seen));

  const last = behind ? items.length : items.length - 1;
  const position = latest ? found : Math.min(place.position, last);
  const entries = behind
    ? [...items.slice(0, position), seen, ...items.slice(latest ? position + 1 : position)]
    : items;
  const current = entries[position];
  const toHold = fresh ? current : undefined;
  if (current && (current.id !== place.id || position !== place.position || toHold !== seen)) {
    setPlace({ id: current.id, position, seen: toHold });
  }
  useEffect(() => void lastShown.set(queue, place.id), [queue, place.id]);

  return {
    current,
    entries,
    position,
    behind,
    choose: (id) => setPlace({ id, position }),
    catchUp: () => setPlace((before) => ({ ...before, seen: undefined })),
  };
}
