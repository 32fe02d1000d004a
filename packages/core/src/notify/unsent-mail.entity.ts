import { EntitySchema } from '@mikro-orm/postgresql';
import type { Language, NotificationKind } from '@reunion/contracts';
import * as z from 'zod';
import type { Conversation, RelayedMessage } from '../model/conversation.entity.ts';
import type { Report } from '../model/report.entity.ts';

export type MailKind = NotificationKind | 'confirm-contact';

/** A mail that has yet to go. Sending deletes it, so a job that runs again finds nothing to send. */
export interface UnsentMail {
  id: string;
  kind: MailKind;
  /** A `contact` is the report's. A `sender` gave their address with a tip, and nobody checked it. */
  reader: 'account' | 'staff' | 'contact' | 'sender';
  email: string;
  language: Language;
  /** Null if the news is that it has been erased. */
  report: Report | null;
  reference: string;
  /** If it cannot be sent, staff must call. */
  matters: boolean;
  other: Report | null;
  conversation: Conversation | null;
  message: RelayedMessage | null;
  createdAt: Date;
}

export const UnsentMail = new EntitySchema<UnsentMail>({
  name: 'UnsentMail',
  tableName: 'unsent_mails',
  properties: {
    id: { type: 'uuid', primary: true },
    kind: { type: 'text' },
    reader: { type: 'text' },
    email: { type: 'text' },
    language: { type: 'text' },
    report: { kind: 'm:1', entity: 'Report', nullable: true },
    reference: { type: 'text' },
    matters: { type: 'boolean' },
    other: { kind: 'm:1', entity: 'Report', nullable: true },
    conversation: { kind: 'm:1', entity: 'Conversation', nullable: true },
    message: { kind: 'm:1', entity: 'RelayedMessage', nullable: true },
    createdAt: { type: 'datetime' },
  },
});

/** Apart from the job itself, which in turn queues mail when one of its own has failed. */
export const MAIL_NEWS = {
  name: 'mail-news',
  lane: 'mail',
  payload: z.object({ id: z.uuid() }),
} as const;
