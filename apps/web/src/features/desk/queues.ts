import type { DeskView } from '@reunion/contracts';

export type QueueName = keyof DeskView;

/** In the order of their urgency: a found person waits in the first. */
export const QUEUES: QueueName[] = ['reports', 'matches', 'claims', 'tips', 'flags'];
