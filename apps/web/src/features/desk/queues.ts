import type { DeskView } from '@reunion/contracts';

export type QueueName = Exclude<keyof DeskView, 'overdue' | 'urgent' | 'sightings'>;

/** Where staff have something to do. A found person waits in the first. */
export const WORK_QUEUES: QueueName[] = [
  'reports',
  'matches',
  'claims',
  'tips',
  'flags',
  'calls',
  'partners',
];

/** A handover waits for whoever comes to collect, and not for staff. */
export const QUEUES: QueueName[] = [...WORK_QUEUES, 'handovers'];
