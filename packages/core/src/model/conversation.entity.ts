import { type Collection, EntitySchema } from '@mikro-orm/postgresql';
import type {
  ConversationKind,
  ConversationState,
  HoldReason,
  Language,
  RelayedMessageView,
  Side,
} from '@reunion/contracts';
import type { Report } from './report.entity.ts';

export interface Sender {
  name: string;
  email: string;
  phone: string;
  language: Language;
}

/** A tip or a claim, and all that its two sides then write to each other through the portal. */
export interface Conversation {
  id: string;
  kind: ConversationKind;
  state: ConversationState;
  report: Report;
  lostReport: Report | null;
  /** Null for someone without an account. */
  senderId: string | null;
  sender: Sender;
  /** It began as a matter for staff, so the reporter never gets to read it. */
  deskOnly: boolean;
  /** Until one of its messages is delivered, it does not exist for the reporter. */
  reachedReporter: boolean;
  /** Its approval is what confirmed the report's match. */
  madePair: boolean;
  awaitsStaff: boolean;
  /** Of the request that began it, if that came with an Idempotency-Key. */
  fingerprint: string | null;
  messages: Collection<RelayedMessage>;
  createdAt: Date;
}

export const Conversation = new EntitySchema<Conversation>({
  name: 'Conversation',
  tableName: 'conversations',
  properties: {
    id: { type: 'uuid', primary: true },
    kind: { type: 'text' },
    state: { type: 'text' },
    report: { kind: 'm:1', entity: 'Report' },
    lostReport: { kind: 'm:1', entity: 'Report', nullable: true },
    senderId: { type: 'uuid', nullable: true },
    sender: { type: 'json' },
    deskOnly: { type: 'boolean' },
    reachedReporter: { type: 'boolean' },
    madePair: { type: 'boolean' },
    awaitsStaff: { type: 'boolean' },
    fingerprint: { type: 'text', nullable: true },
    messages: {
      kind: '1:m',
      entity: 'RelayedMessage',
      mappedBy: 'conversation',
      orderBy: { id: 'asc' },
    },
    createdAt: { type: 'datetime' },
  },
});

export interface RelayedMessage {
  id: string;
  conversation: Conversation;
  side: Side;
  text: string;
  state: RelayedMessageView['state'];
  heldFor: HoldReason | null;
  createdAt: Date;
}

export const RelayedMessage = new EntitySchema<RelayedMessage>({
  name: 'RelayedMessage',
  tableName: 'relayed_messages',
  properties: {
    id: { type: 'uuid', primary: true },
    conversation: { kind: 'm:1', entity: 'Conversation' },
    side: { type: 'text' },
    text: { type: 'text' },
    state: { type: 'text' },
    heldFor: { type: 'text', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
