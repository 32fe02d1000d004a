import { EntitySchema } from '@mikro-orm/postgresql';
import type { GuardianCheck, HandoverMethod } from '@reunion/contracts';
import type { User } from './account.entities.ts';
import type { Report } from './report.entity.ts';

/** Who was given what was found, by whom, and on what grounds. */
export interface Handover {
  id: string;
  report: Report;
  lostReference: string | null;
  claimId: string | null;
  /** The handover that this was a part of, as that of a bag is for what was in it. */
  alongWithId: string | null;
  officeId: string | null;
  method: HandoverMethod;
  receiverName: string;
  onBehalfOf: string;
  authorityCheck: string;
  carrier: string;
  trackingNumber: string;
  againstCode: boolean;
  identityCheck: string;
  guardianCheck: GuardianCheck | null;
  actor: User | null;
  createdAt: Date;
}

export const Handover = new EntitySchema<Handover>({
  name: 'Handover',
  tableName: 'handovers',
  properties: {
    id: { type: 'uuid', primary: true },
    report: { kind: 'm:1', entity: 'Report' },
    lostReference: { type: 'text', nullable: true },
    claimId: { type: 'uuid', nullable: true },
    alongWithId: { type: 'uuid', nullable: true },
    officeId: { type: 'uuid', nullable: true },
    method: { type: 'text' },
    receiverName: { type: 'text' },
    onBehalfOf: { type: 'text' },
    authorityCheck: { type: 'text' },
    carrier: { type: 'text' },
    trackingNumber: { type: 'text' },
    againstCode: { type: 'boolean' },
    identityCheck: { type: 'text' },
    guardianCheck: { type: 'json', nullable: true },
    actor: { kind: 'm:1', entity: 'User', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
