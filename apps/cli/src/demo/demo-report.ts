import type { NewFlag, NewReport } from '@reunion/contracts';
import type { Drawing } from './drawings.ts';

/** What has come in about a report, and waits on the review desk. */
export interface DemoCasework {
  /** From a visitor. */
  tip?: string;
  /** By the demo's user. With `ownLoss` they name their last report of that category. */
  claim?: { proof: string; ownLoss?: boolean };
  flag?: NewFlag;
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
  daysAgo: number;
  returnedDaysAgo?: number;
  drawing?: Drawing;
  /** Posted by the demo's user, and not by staff. */
  byUser?: boolean;
  /** A find that staff have confirmed to be the loss before it in the list. */
  matchesPrevious?: boolean;
}
