import { EntitySchema } from '@mikro-orm/postgresql';
import type { Language, NotificationKind, TextFailure, TextView } from '@reunion/contracts';
import type { Conversation } from '../model/conversation.entity.ts';
import type { Report } from '../model/report.entity.ts';

/** A text and what became of it. Its words are made when it is sent, and are not kept. */
export interface TextMessage {
  id: string;
  purpose: TextView['purpose'];
  phone: string;
  language: Language;
  pendingCodeId: string | null;
  kind: NotificationKind | null;
  /** Null for news that it has been erased, of which `reference` is left. */
  report: Report | null;
  reference: string;
  /** The report that it matches. */
  other: Report | null;
  conversation: Conversation | null;
  /** The account that it is for, if that began the conversation. Otherwise it is for the report's people. */
  senderId: string | null;
  /** If it does not arrive, staff must call. */
  matters: boolean;
  /** The call that it became. */
  callId: string | null;
  /** Of the key in its link. */
  linkHash: string | null;
  state: TextView['state'];
  failure: TextFailure | null;
  detail: string;
  /** The plugin's id. */
  gateway: string | null;
  gatewayId: string | null;
  /** What it took of the budget. */
  segments: number;
  createdAt: Date;
}

export const TextMessage = new EntitySchema<TextMessage>({
  name: 'TextMessage',
  tableName: 'texts',
  properties: {
    id: { type: 'uuid', primary: true },
    purpose: { type: 'text' },
    phone: { type: 'text' },
    language: { type: 'text' },
    pendingCodeId: { type: 'uuid', nullable: true },
    kind: { type: 'text', nullable: true },
    report: { kind: 'm:1', entity: 'Report', nullable: true },
    reference: { type: 'text' },
    other: { kind: 'm:1', entity: 'Report', nullable: true },
    conversation: { kind: 'm:1', entity: 'Conversation', nullable: true },
    senderId: { type: 'uuid', nullable: true },
    matters: { type: 'boolean' },
    callId: { type: 'uuid', nullable: true },
    linkHash: { type: 'text', nullable: true },
    state: { type: 'text' },
    failure: { type: 'text', nullable: true },
    detail: { type: 'text' },
    gateway: { type: 'text', nullable: true },
    gatewayId: { type: 'text', nullable: true },
    segments: { type: 'integer' },
    createdAt: { type: 'datetime' },
  },
});
