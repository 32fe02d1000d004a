import { thingSchema } from '@reunion/contracts';
import { z } from '@reunion/contracts/zod';
import { useViewer } from '@reunion/plugin-sdk/web';
import { newIdempotencyKey } from '@reunion/ui/form';
import { useEffect, useRef, useState } from 'react';
import { draftNameOf, readDraft, removeDraft, saveDraft } from '../drafts/draft-store.ts';

const scanSchema = z.object({
  key: z.string(),
  code: z.string(),
  at: z.number(),
  /** Absent until the code has been looked up, and null if it names nothing. */
  thing: thingSchema.nullable().optional(),
});
export type Scan = z.output<typeof scanSchema>;

const fieldsSchema = z.object({
  officeId: z.string(),
  shelf: z.string(),
  toOfficeId: z.string(),
  carrier: z.string(),
});
export type ScanFields = z.output<typeof fieldsSchema>;

const draftSchema = z.object({
  idempotencyKey: z.string(),
  fields: fieldsSchema,
  /** Oldest first. */
  scans: z.array(scanSchema),
});
export type ScanDraft = z.output<typeof draftSchema>;

type Update = (change: (draft: ScanDraft) => Partial<ScanDraft>) => void;

function read(name: string): ScanDraft | undefined {
  return draftSchema.safeParse(readDraft(name)).data;
}

/** A list of scans with what it is for, kept in the browser. `job` must not change. */
export function useScanDraft(job: string, officeId: string): [ScanDraft, Update] {
  const name = draftNameOf(useViewer().user?.id, `scans:${job}`);
  const [draft, setDraft] = useState<ScanDraft>(
    () =>
      read(name) ?? {
        idempotencyKey: newIdempotencyKey(),
        fields: { officeId, shelf: '', toOfficeId: '', carrier: '' },
        scans: [],
      },
  );
  // Scans can come faster than renders, and an answer can come after the page is left.
  const latest = useRef(draft);

  useEffect(() => {
    function followOtherTab({ key }: StorageEvent): void {
      if (!key?.endsWith(name)) return;
      const emptied = { ...latest.current, scans: [], idempotencyKey: newIdempotencyKey() };
      latest.current = read(name) ?? emptied;
      setDraft(latest.current);
    }
    window.addEventListener('storage', followOtherTab);
    return () => window.removeEventListener('storage', followOtherTab);
  }, [name]);

  return [
    draft,
    (change) => {
      latest.current = { ...latest.current, ...change(latest.current) };
      setDraft(latest.current);
      if (latest.current.scans.length > 0) saveDraft(name, latest.current);
      else removeDraft(name);
    },
  ];
}
