import { EntitySchema } from '@mikro-orm/postgresql';
import type { GuardianCheck } from '@reunion/contracts';
import type { User } from '../../model/account.entities.ts';
import type { Report } from '../../model/report.entity.ts';

/** Who was given what was found, by whom, and on what grounds. */
export interface Handover {
  id: string;
  report: Report;
  lostReference: string | null;
  receiverName: string;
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
    receiverName: { type: 'text' },
    againstCode: { type: 'boolean' },
    identityCheck: { type: 'text' },
    guardianCheck: { type: 'json', nullable: true },
    actor: { kind: 'm:1', entity: 'User', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
