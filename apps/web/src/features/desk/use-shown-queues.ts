import type { DeskView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useMatch } from 'react-router-dom';
import { useSharedSubjects } from '../cases/use-shared-subjects.ts';
import { type QueueName, QUEUES } from './queues.ts';

/** A queue that this portal has no use for is left out, unless it has work in it or is open. */
export function useShownQueues(counts: DeskView | undefined): QueueName[] {
  const hasPeople = usePortal().subjects.includes('person');
  const open = useMatch('/desk/:queue')?.params.queue;
  const inUse: Partial<Record<QueueName, boolean>> = {
    urgent: hasPeople,
    sightings: hasPeople,
    partners: useSharedSubjects().length > 0,
  };
  return QUEUES.filter((queue) => inUse[queue] !== false || queue === open || counts?.[queue]);
}
