import type { NewFlag, NewReport } from '@reunion/contracts';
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
}

/** How a case ended well. */
export interface DemoReturn {
  daysAgo: number;
  /** Who collected a find. Without it, the reporter closed the report. */
  to?: Member | 'user';
  /** They claimed it with these words, and collected it with a pick-up code. */
  proof?: string;
}

type Posted =
  | 'category'
  | 'direction'
  | 'place'
  | 'comment'
  | 'properties'
  | 'keptAt'
  | 'audience'
  | 'contact';

export interface DemoReport extends Pick<NewReport, Posted>, DemoCasework {
  /** At least 1, so that no hour of it lies ahead. */
  daysAgo: number;
  returned?: DemoReturn;
  drawing?: Drawing;
  /** Staff, unless it says otherwise. */
  by?: Member | 'user';
  /** A find that staff have confirmed to be the loss before it in the list. */
  matchesPrevious?: boolean;
}
