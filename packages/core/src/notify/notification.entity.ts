import { EntitySchema } from '@mikro-orm/postgresql';
import type { NotificationKind } from '@reunion/contracts';
import type { Conversation } from '../model/conversation.entity.ts';
import type { Report } from '../model/report.entity.ts';

/** Holds no text. Its sentence is made when it is read, for that reader and in their language. */
export interface Notification {
  id: string;
  kind: NotificationKind;
  /** Null for all staff. */
  recipientId: string | null;
  /** Nobody is told of what they did themselves. */
  actorId: string | null;
  report: Report | null;
  /** Of a report that has been erased. */
  reference: string;
  conversation: Conversation | null;
  createdAt: Date;
}

export const Notification = new EntitySchema<Notification>({
  name: 'Notification',
  tableName: 'notifications',
  properties: {
    id: { type: 'uuid', primary: true },
    kind: { type: 'text' },
    recipientId: { type: 'uuid', nullable: true },
    actorId: { type: 'uuid', nullable: true },
    report: { kind: 'm:1', entity: 'Report', nullable: true },
    reference: { type: 'text' },
    conversation: { kind: 'm:1', entity: 'Conversation', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
