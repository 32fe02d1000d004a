import type { LineState, ThingView } from '@reunion/contracts';

export type Remark =
  | 'lost'
  | 'closed'
  | 'notInStock'
  | 'inside'
  | 'inTransit'
  | 'elsewhere'
  | 'arrivedBefore'
  | 'notListed'
  | 'shelvedHere';

/** What a scanned thing means for the job in hand. */
export interface Verdict {
  /** It is part of what will be saved. */
  taken: boolean;
  remark?: Remark;
  /** Shelving it at this office would set it right. */
  shelvable?: boolean;
}

/** How the books differ from "in stock at this office". */
function remarkOn(thing: ThingView, officeId: string): Remark | undefined {
  if (thing.direction === 'lost') return 'lost';
  if (!thing.inStock)
    return thing.status === 'open' || thing.status === 'pending' ? 'notInStock' : 'closed';
  if (thing.containerId) return 'inside';
  if (thing.transferId) return 'inTransit';
  return officeId && thing.officeId !== officeId ? 'elsewhere' : undefined;
}

function canBeShelved(remark: Remark | undefined): boolean {
  return remark !== 'lost' && remark !== 'closed' && remark !== 'inside';
}

export function forShelving(thing: ThingView, officeId: string): Verdict {
  const remark = remarkOn(thing, officeId);
  return { remark, taken: canBeShelved(remark) };
}

export function forSending(thing: ThingView, officeId: string): Verdict {
  const remark = remarkOn(thing, officeId);
  return { remark, taken: !remark, shelvable: Boolean(remark && officeId) && canBeShelved(remark) };
}

/** A closed thing that is still on the shelf is a finding. */
export function forCounting(thing: ThingView, officeId: string): Verdict {
  const remark = remarkOn(thing, officeId);
  return { remark, taken: remark === 'closed' || canBeShelved(remark) };
}

export function isAwaited(state: LineState | undefined): boolean {
  return state === 'in-transit' || state === 'missing';
}

/** `state` is that of its line on the manifest, if it has one. */
export function forReceiving(thing: ThingView, officeId: string, state?: LineState): Verdict {
  const remark = remarkOn(thing, officeId);
  if (!canBeShelved(remark)) return { remark, taken: false };
  if (isAwaited(state)) return { taken: true };
  if (state === 'arrived' && (!remark || thing.transferId))
    return { remark: 'arrivedBefore', taken: false };
  if (!remark) return { remark: 'shelvedHere', taken: false };
  return { remark: state ? remark : 'notListed', taken: false, shelvable: true };
}
