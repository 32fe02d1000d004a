import type { NoteRecord, ReportRecord } from '@reunion/plugin-sdk/server';
import type { Draft } from './draft.ts';
import type { RowIssue, StagedRow } from './staged-rows.ts';

/** What an import does with one row. A preview and the import itself come to it in the same way. */
export type Verdict = { row: StagedRow } & (
  | { outcome: 'rejected'; issues: RowIssue[] }
  | { outcome: 'known'; draft?: Draft }
  | { outcome: 'added'; draft: Draft; key: string | null; record?: ReportRecord }
  | { outcome: 'updated'; draft?: Draft; record: ReportRecord }
  | { outcome: 'notes'; record: NoteRecord }
);

/** What the rows so far would have stored. In the import itself, the database knows of earlier batches. */
export class Earlier {
  /** Set where the whole file is gone through, which is the only way to count repeats. */
  readonly repeats: Map<string, number> | undefined;
  readonly references = new Set<string>();
  /** When each record was changed. */
  readonly records = new Map<string, string>();

  constructor(span: 'whole file' | 'some rows') {
    this.repeats = span === 'whole file' ? new Map() : undefined;
  }
}
