import type { HandoverPart, HandoverView, NewHandover } from '@reunion/contracts';
import { useState } from 'react';

export type Fate = 'goes' | 'stays';

export interface Packing {
  withContainer: boolean;
  setWithContainer: (wanted: boolean) => void;
  /** The contents that would go along, unless they are taken out. */
  contents: HandoverPart[];
  /** Undefined while the clerk has yet to say whose it is. */
  fateOf: (part: HandoverPart) => Fate | undefined;
  decide: (part: HandoverPart, fate: Fate | undefined) => void;
  /** All that the handover rests on, besides the report itself. */
  parts: HandoverPart[];
  body: Pick<NewHandover, 'withContainer' | 'sameOwnerIds' | 'takeOutIds'>;
}

/** To vouch for one owner is not to vouch for whoever has taken their place since. */
const keyOf = ({ id, version }: HandoverPart): string => `${id} ${version}`;

/** Someone other than the receiver may own it, so it does not go along unless the clerk says so. */
export function isContested({ awaitedBy, openClaims }: HandoverPart): boolean {
  return awaitedBy === 'someone-else' || openClaims > 0;
}

/** What the clerk has decided about a bag and its contents. */
export function usePacking({ container, contents: all }: HandoverView): Packing {
  const [wanted, setWithContainer] = useState(false);
  const [vouched, setVouched] = useState<Record<string, boolean>>({});
  const [stays, setStays] = useState<Record<string, boolean>>({});
  const withContainer = wanted && container !== null;
  const contents = container && !wanted ? [] : all;
  const parts = withContainer ? [container, ...contents] : contents;

  function fateOf(part: HandoverPart): Fate | undefined {
    if (stays[part.id]) return 'stays';
    return !isContested(part) || vouched[keyOf(part)] ? 'goes' : undefined;
  }
  function decide(part: HandoverPart, fate: Fate | undefined): void {
    setStays({ ...stays, [part.id]: fate === 'stays' });
    setVouched({ ...vouched, [keyOf(part)]: fate === 'goes' });
  }

  const body = {
    withContainer,
    sameOwnerIds: parts.filter((part) => vouched[keyOf(part)]).map(({ id }) => id),
    takeOutIds: contents.filter(({ id }) => stays[id]).map(({ id }) => id),
  };
  return { withContainer, setWithContainer, contents, fateOf, decide, parts, body };
}
