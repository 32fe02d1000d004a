import { EntitySchema } from '@mikro-orm/postgresql';
import type { NewFlag } from '@reunion/contracts';
import type { Report } from '../../model/report.entity.ts';

/** A problem that someone has with a report. It is kept until staff have dealt with it. */
export interface Flag extends NewFlag {
  id: string;
  report: Report;
  createdAt: Date;
}

export const Flag = new EntitySchema<Flag>({
  name: 'Flag',
  tableName: 'flags',
  properties: {
    id: { type: 'uuid', primary: true },
    report: { kind: 'm:1', entity: 'Report' },
    reason: { type: 'text' },
    text: { type: 'text' },
    createdAt: { type: 'datetime' },
  },
});
