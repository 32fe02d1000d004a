import { EntitySchema } from '@mikro-orm/postgresql';
import type { Report } from '../reports/report.entity.ts';

/** What someone wrote to the portal. Staff read it, and may pass it on to a reporter. */
export interface Message {
  id: string;
  name: string;
  email: string;
  phone: string;
  text: string;
  report: Report | null;
  forwardedAt: Date | null;
  createdAt: Date;
}

export const Message = new EntitySchema<Message>({
  name: 'Message',
  tableName: 'messages',
  properties: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    email: { type: 'text' },
    phone: { type: 'text' },
    text: { type: 'text' },
    report: { kind: 'm:1', entity: 'Report', nullable: true },
    forwardedAt: { type: 'datetime', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
