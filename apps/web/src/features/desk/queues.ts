import type { DeskView } from '@reunion/contracts';

/** Overdue cases are a list of their own, where each has an owner to act. */
export type QueueName = Exclude<keyof DeskView, 'overdue'>;

/** In the order of the tabs. A queue's position is its key, also where others are left out. */
export const QUEUES: QueueName[] = [
  'urgent',
  'reports',
  'matches',
  'claims',
  'tips',
  'flags',
  'calls',
  'handovers',
  'sightings',
  'partners',
];

/** Where staff have something to do, the most pressing first. A handover waits for its receiver. */
export const WORK_QUEUES: QueueName[] = [
  'urgent',
  'sightings',
  'reports',
  'matches',
  'partners',
  'claims',
  'tips',
  'flags',
  'calls',
];

export function keyOf(queue: QueueName): string {
  return String(QUEUES.indexOf(queue));
}
