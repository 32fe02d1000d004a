import { EntitySchema } from '@mikro-orm/postgresql';
import type { Referred } from '@reunion/contracts';
import { PartnerMatch } from '../../model/partner.entities.ts';

/** Both portals have a row with this id. Only the receiver's holds values. */
export interface Referral {
  id: string;
  match: PartnerMatch;
  /** An account of the sending portal. Its name is read there each time, and so goes when that does. */
  senderId: string;
  message: string;
  fields: string[];
  /** The sender's. */
  photoIds: string[];
  /** Null on the sender's side. */
  details: Referred | null;
  /** On the sender's side, by which the same request is known again. */
  fingerprint: string | null;
  createdAt: Date;
}

export const Referral = new EntitySchema<Referral>({
  name: 'Referral',
  tableName: 'referrals',
  properties: {
    id: { type: 'uuid', primary: true },
    match: { kind: 'm:1', entity: 'PartnerMatch' },
    senderId: { type: 'uuid' },
    message: { type: 'text' },
    fields: { type: 'json' },
    photoIds: { type: 'json' },
    details: { type: 'json', nullable: true },
    fingerprint: { type: 'text', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
