import { EntitySchema } from '@mikro-orm/core';
import type { NewAttempt, NotificationKind } from '@reunion/contracts';
import { User } from '../model/account.entities.ts';
import { Conversation } from '../model/conversation.entity.ts';
import { Report } from '../model/report.entity.ts';

export interface CallAttempt extends NewAttempt {
  actorId: string | null;
  at: string;
}

/**
 * News that matters and reached nobody. It holds no name or number: those are read when the queue
 * is, so a corrected number shows at once and an erased one is gone. Ending the call deletes it.
 */
export interface Call {
  id: string;
  reason: NotificationKind;
  /** Null if the news is that it has been erased. */
  report: Report | null;
  reference: string;
  /** The account to call, mostly a claimant's. Without one, the call is to the report's own people. */
  claimant: User | null;
  claim: Conversation | null;
  attempts: CallAttempt[];
  createdAt: Date;
}

export const Call = new EntitySchema<Call>({
  name: 'Call',
  tableName: 'calls',
  properties: {
    id: { type: 'uuid', primary: true },
    reason: { type: 'text' },
    report: { kind: 'm:1', entity: 'Report', nullable: true },
    reference: { type: 'text' },
    claimant: { kind: 'm:1', entity: 'User', nullable: true },
    claim: { kind: 'm:1', entity: 'Conversation', nullable: true },
    attempts: { type: 'json' },
    createdAt: { type: 'datetime' },
  },
});
