import { FairQueue } from '@reunion/plugin-sdk/server';
import { Thread } from '@reunion/plugin-sdk/thread';
import type { Losses } from '../endpoints.ts';
import type { LabelBatch } from './label-pages.ts';
import type { Poster } from './poster.ts';

/** A picture shows only the first page. */
export type Order = { format: 'pdf' | 'png' | 'jpeg' } & (
  | { poster: Poster; layout: 'a4' | 'square' }
  | LabelBatch
);

export interface Drawing {
  bytes: Uint8Array;
  losses: Losses;
}

const thread = new Thread<Order, Drawing>('draw', import.meta.url);
const turns = new FairQueue(1);

/** Draws on a thread of its own. Portals take turns, so a rush on one does not hold up another. */
export function draw(portal: string, order: Order): Promise<Drawing> {
  return turns.run(portal, () => thread.call(order));
}
