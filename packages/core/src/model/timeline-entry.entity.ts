import { EntitySchema } from '@mikro-orm/postgresql';
import type { Happening, Outcome } from '@reunion/contracts';
import type { User } from './account.entities.ts';
import type { Report } from './report.entity.ts';

/** One line of a report's history. Unlike the audit log it may hold text, and goes with its report. */
export interface TimelineEntry {
  id: string;
  report: Report;
  kind: Happening;
  outcome: Outcome | null;
  text: string;
  actor: User | null;
  other: Report | null;
  createdAt: Date;
}

export const TimelineEntry = new EntitySchema<TimelineEntry>({
  name: 'TimelineEntry',
  tableName: 'timeline_entries',
  properties: {
    id: { type: 'uuid', primary: true },
    report: { kind: 'm:1', entity: 'Report' },
    kind: { type: 'text' },
    outcome: { type: 'text', nullable: true },
    text: { type: 'text' },
    actor: { kind: 'm:1', entity: 'User', nullable: true },
    other: { kind: 'm:1', entity: 'Report', nullable: true },
    createdAt: { type: 'datetime' },
  },
});
