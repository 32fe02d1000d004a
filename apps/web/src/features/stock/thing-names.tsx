import type { ThingView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useThingName } from './thing-name.ts';

/** Whoever goes looking needs to know what for, and a reference does not say. */
export function ThingNames({ things }: { things: ThingView[] }): ReactNode {
  const nameOf = useThingName();
  return (
    <ul className="wrap-anywhere">
      {things.map((thing) => (
        <li key={thing.id}>
          <span className="font-semibold tabular-nums">{thing.reference}</span> {nameOf(thing)}
        </li>
      ))}
    </ul>
  );
}
