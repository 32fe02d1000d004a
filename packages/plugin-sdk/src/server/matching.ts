import type { Language, Subject } from '@reunion/contracts';
import type { PluginContext } from './context.ts';

export interface MatchQuery {
  /** The report that is being matched, or a duplicate that was merged into it. */
  reportId: string;
  subject: Subject;
  /** The reports that it already has matches with, and their duplicates. No signal takes back an earlier one. */
  pairedIds: string[];
}

/** That another report looks like the one being matched. To say nothing is not to say no. */
export interface MatchSignal {
  /** The host passes over a report of another subject or of the same direction. */
  reportId: string;
  /** `strong` alone brings the pair to the review desk, so it must be rare among unrelated reports. */
  band: 'strong' | 'possible';
  /** A sentence for staff, which quotes no value. */
  reason: Record<Language, string>;
  /** It comes from the reports' texts. It then counts only as far as their words differ. */
  restsOnWords?: boolean;
}

/** How alike a report is. A `weak` one was compared, and is not alike. */
export type Lookalike = Omit<MatchSignal, 'band'> & { band: MatchSignal['band'] | 'weak' };

/** What is to be compared: a report of the plugin's own portal, or photos of one person. */
export type Probe = { reportId: string } | { photos: Buffer[] };

/**
 * Compares a probe with the reports of a portal, which may be a partner's. It gives the nearest, and
 * those of `alsoIds` that have something to compare. Nothing of the probe may be stored in `gallery`.
 */
export type Compare = (gallery: PluginContext, alsoIds: string[]) => Promise<Lookalike[]>;
