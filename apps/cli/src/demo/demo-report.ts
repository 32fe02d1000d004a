import type { NewDisposal, NewFlag, NewHandover, NewReport, NewSighting } from '@reunion/contracts';
import type { Depot } from './depots.ts';
import type { Drawing } from './drawings.ts';

/** People with an account, besides the three that anyone can sign in to. They have no password. */
export const MEMBERS = ['Aline', 'Bosco', 'Chantal', 'Didier', 'Esther', 'Fabrice'] as const;
export type Member = (typeof MEMBERS)[number];

/** What has come in about a report, and waits on the review desk. */
export interface DemoCasework {
  /** From a visitor. */
  tip?: string;
  /** By the demo's user. With `ownLoss` they name their last report of that category. */
  claim?: { proof: string; ownLoss?: boolean };
  flag?: NewFlag;
  /** When these came, if not with the report. */
  caseworkDaysAgo?: number;
}

interface DemoSighting extends Pick<NewSighting, 'seenTime' | 'place' | 'text'> {
  drawing?: Drawing;
  verified?: boolean;
}

/** What was done on the day that a child went missing. */
export interface DemoSearch {
  /** It is due on the day that the demo is made. */
  nextAction: string;
  /** Who has asked for the alerts of that place. */
  subscribers: Member[];
  sightings: DemoSighting[];
}

/** How a case ended well. */
export interface DemoReturn {
  daysAgo: number;
  /** Who collected a find. Without it, the reporter closed the report. */
  to?: Member | 'user';
  /** They claimed it with these words, and collected it with a pick-up code. */
  proof?: string;
  /** Whose clerk handed it over. */
  office?: Depot;
  /** For a proxy or a courier. */
  handover?: Partial<NewHandover>;
}

type Posted =
  | 'category'
  | 'direction'
  | 'place'
  | 'comment'
  | 'properties'
  | 'keptAt'
  | 'audience'
  | 'contact'
  | 'occurredTime'
  | 'consent'
  | 'condition'
  | 'facility';

export interface DemoReport extends Pick<NewReport, Posted>, DemoCasework {
  /** At least 1, so that no hour of it lies ahead. */
  daysAgo: number;
  returned?: DemoReturn;
  search?: DemoSearch;
  drawing?: Drawing;
  /** Staff, unless it says otherwise. A depot's clerk files it at that depot. */
  by?: Member | Depot | 'user';
  /** The bag that it was found in, which comes before it in the list. */
  inside?: DemoReport;
  /** A find that staff have confirmed to be the loss before it in the list. */
  matchesPrevious?: boolean;
}

interface DemoTransfer {
  kind: 'transfer';
  things: DemoReport[];
  to: Depot;
  carrier: string;
  /** Without it, the transfer is on its way. */
  received?: { daysAgo: number; shelf: string; missing?: DemoReport };
}

interface DemoDisposal extends Pick<NewDisposal, 'destination' | 'recipient'> {
  kind: 'disposal';
  things: DemoReport[];
}

interface DemoStocktake {
  kind: 'stocktake';
  /** All else that the books have there is seen. */
  notFound: DemoReport;
}

/** What a depot's clerk did with several things at once. */
export type DemoBatch = { daysAgo: number; by: Depot } & (
  | DemoTransfer
  | DemoDisposal
  | DemoStocktake
);

/** Something that happened on one day. */
export interface Step {
  daysAgo: number;
  run(): Promise<unknown>;
}
