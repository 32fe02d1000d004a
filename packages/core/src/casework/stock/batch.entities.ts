import { EntitySchema } from '@mikro-orm/postgresql';
import type { Destination } from '@reunion/contracts';
import type { User } from '../../model/account.entities.ts';

/** Things that were dealt with together. Its lines are the entries of custody that name it. */
export interface Batch {
  id: string;
  number: number;
  count: number;
  actor: User | null;
  /** A hash of the Idempotency-Key and its sender, and one of what they sent with it. */
  requestKey: string | null;
  fingerprint: string | null;
  createdAt: Date;
}

const BATCH = {
  id: { type: 'uuid', primary: true },
  number: { type: 'integer' },
  count: { type: 'integer' },
  actor: { kind: 'm:1', entity: 'User', nullable: true },
  requestKey: { type: 'text', nullable: true },
  fingerprint: { type: 'text', nullable: true },
  createdAt: { type: 'datetime' },
} as const;

export interface Transfer extends Batch {
  fromOfficeId: string | null;
  toOfficeId: string;
  carrier: string;
  receivedAt: Date | null;
  receiver: User | null;
}

export const Transfer = new EntitySchema<Transfer>({
  name: 'Transfer',
  tableName: 'transfers',
  properties: {
    ...structuredClone(BATCH),
    fromOfficeId: { type: 'uuid', nullable: true },
    toOfficeId: { type: 'uuid' },
    carrier: { type: 'text' },
    receivedAt: { type: 'datetime', nullable: true },
    receiver: { kind: 'm:1', entity: 'User', nullable: true },
  },
});

export interface Disposal extends Batch {
  officeId: string | null;
  destination: Destination;
  recipient: string;
  earlyReason: string;
}

export const Disposal = new EntitySchema<Disposal>({
  name: 'Disposal',
  tableName: 'disposals',
  properties: {
    ...structuredClone(BATCH),
    officeId: { type: 'uuid', nullable: true },
    destination: { type: 'text' },
    recipient: { type: 'text' },
    earlyReason: { type: 'text' },
  },
});

export interface Stocktake extends Batch {
  officeId: string;
  shelf: string;
  notFoundIds: string[];
  misplacedIds: string[];
  strayIds: string[];
}

export const Stocktake = new EntitySchema<Stocktake>({
  name: 'Stocktake',
  tableName: 'stocktakes',
  properties: {
    ...structuredClone(BATCH),
    officeId: { type: 'uuid' },
    shelf: { type: 'text' },
    notFoundIds: { type: 'json' },
    misplacedIds: { type: 'json' },
    strayIds: { type: 'json' },
  },
});
