import { EntitySchema } from '@mikro-orm/postgresql';
import { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';

/** The desk's own notes on a report. They are kept apart, so that a change to them is none to its reporter. */
export interface CaseFile {
  /** Its report's. */
  id: string;
  version: number;
  ownerId: string | null;
  /** Its owner has taken it themselves, since it became urgent. One who was only given it may be asleep. */
  taken: boolean;
  /** How often staff have been alerted, and when last. */
  pages: number;
  pagedAt: Date | null;
  nextAction: string;
  nextActionOn: string | null;
}

export const CaseFile = new EntitySchema<CaseFile>({
  name: 'CaseFile',
  tableName: 'case_files',
  properties: {
    id: { type: 'uuid', primary: true },
    version: { type: 'integer' },
    ownerId: { type: 'uuid', nullable: true },
    taken: { type: 'boolean' },
    pages: { type: 'integer' },
    pagedAt: { type: 'datetime', nullable: true },
    nextAction: { type: 'text' },
    nextActionOn: { type: 'date', nullable: true },
  },
});

export const EMPTY_FILE: Omit<CaseFile, 'id'> = {
  version: 1,
  ownerId: null,
  taken: false,
  pages: 0,
  pagedAt: null,
  nextAction: '',
  nextActionOn: null,
};

/** Most reports never get one. */
export async function openFile({ em }: TenantContext, { id }: Report): Promise<CaseFile> {
  // The ORM does not know that a file must be stored after its report.
  await em.flush();
  return (await em.findOne(CaseFile, { id })) ?? em.create(CaseFile, { ...EMPTY_FILE, id });
}
