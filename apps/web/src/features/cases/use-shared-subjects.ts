import type { Subject } from '@reunion/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { itemsOf } from '../casework/queries.ts';
import { partnershipsQuery } from '../partners/queries.ts';

/** What this portal matches with at least one partner. */
export function useSharedSubjects(): Subject[] {
  return itemsOf(useInfiniteQuery(partnershipsQuery).data).flatMap(({ agreed }) => agreed);
}
