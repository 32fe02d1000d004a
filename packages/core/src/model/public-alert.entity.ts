import { EntitySchema } from '@mikro-orm/postgresql';
import { Report } from './report.entity.ts';

/** It exists for as long as the alert stands. */
export interface PublicAlert {
  id: string;
  report: Report;
  /** Whose subscribers are told. */
  place: string[];
  createdAt: Date;
}

export const PublicAlert = new EntitySchema<PublicAlert>({
  name: 'PublicAlert',
  tableName: 'public_alerts',
  properties: {
    id: { type: 'uuid', primary: true },
    report: { kind: 'm:1', entity: 'Report' },
    place: { type: 'json' },
    createdAt: { type: 'datetime' },
  },
});
