import { EntitySchema } from '@mikro-orm/postgresql';
import type { SightingFace, SightingState, SightingView } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import { Conversation } from '../../model/conversation.entity.ts';
import { Report } from '../../model/report.entity.ts';

export interface Sighting {
  id: string;
  report: Report;
  /** The tip that it came as, which names its witness. Erasing that erases this. */
  conversation: Conversation | null;
  seenOn: string;
  seenTime: string | null;
  place: string;
  text: string;
  /** Of one that staff logged. */
  witness: SightingView['witness'] | null;
  /** Null without a photo. */
  face: SightingFace | null;
  state: SightingState;
  decidedBy: User | null;
  /** Of the request that sent it, if that came with an Idempotency-Key. */
  fingerprint: string | null;
  createdAt: Date;
}

export const Sighting = new EntitySchema<Sighting>({
  name: 'Sighting',
  tableName: 'sightings',
  properties: {
    id: { type: 'uuid', primary: true },
    report: { kind: 'm:1', entity: 'Report' },
    conversation: { kind: 'm:1', entity: 'Conversation', nullable: true },
    seenOn: { type: 'date' },
    seenTime: { type: 'text', nullable: true },
    place: { type: 'text' },
    text: { type: 'text' },
    witness: { type: 'json', nullable: true },
    face: { type: 'text', nullable: true },
    state: { type: 'text' },
    decidedBy: { kind: 'm:1', entity: 'User', nullable: true },
    fingerprint: { type: 'text', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
