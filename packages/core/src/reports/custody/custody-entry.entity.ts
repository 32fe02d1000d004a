import { EntitySchema } from '@mikro-orm/postgresql';
import type { CustodyStep } from '@reunion/contracts';

/** One step in the record of a thing, with where that left it. Each begins where the last one ended. */
export interface CustodyEntry {
  id: string;
  reportId: string;
  /** Counts from 0 for each thing. */
  position: number;
  step: CustodyStep;
  officeId: string | null;
  fromOfficeId: string | null;
  shelf: string;
  /** The transfer that it is still on. */
  transferId: string | null;
  /** The transfer, disposal or stocktake that the step was part of. */
  batchId: string | null;
  actorId: string | null;
  /** In the portal's time zone. */
  day: string;
  /** Of a return, unless it came by an import, which does not say when. */
  daysToReturn: number | null;
  createdAt: Date;
}

export const CustodyEntry = new EntitySchema<CustodyEntry>({
  name: 'CustodyEntry',
  tableName: 'custody_entries',
  properties: {
    id: { type: 'uuid', primary: true },
    reportId: { type: 'uuid' },
    position: { type: 'integer' },
    step: { type: 'text' },
    officeId: { type: 'uuid', nullable: true },
    fromOfficeId: { type: 'uuid', nullable: true },
    shelf: { type: 'text' },
    transferId: { type: 'uuid', nullable: true },
    batchId: { type: 'uuid', nullable: true },
    actorId: { type: 'uuid', nullable: true },
    day: { type: 'date' },
    daysToReturn: { type: 'integer', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
