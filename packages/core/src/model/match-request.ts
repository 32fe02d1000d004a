import * as z from 'zod';

const payload = z.object({
  reportId: z.uuid(),
  /**
   * Nothing that strangers see has changed. Shared assessments are then left as they are, since
   * newer counts would move their scores and so give the hidden change away.
   */
  hiddenChange: z.boolean().optional(),
  /** Nobody is told of a match between two reports that are both older than this. */
  quietBefore: z.iso.datetime().optional(),
  /** Where to go on among the report's stored matches. */
  after: z.uuid().optional(),
});
export type MatchRequest = z.output<typeof payload>;

/** Apart from the job itself, which calls plugins, which in turn ask for it. */
export const MATCH_REPORT = { name: 'match-report', lane: 'normal', payload } as const;
