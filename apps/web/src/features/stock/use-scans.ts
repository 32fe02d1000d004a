import type { ThingView } from '@reunion/contracts';
import { api, isProblem } from '@reunion/plugin-sdk/web';
import { newIdempotencyKey } from '@reunion/ui/form';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { type Scan, type ScanDraft, type ScanFields, useScanDraft } from './scan-draft.ts';

const RETRY_MS = 3000;
const LONGEST_CODE = 500;

/** What the latest look-up gave. */
export interface Answer extends Scan {
  repeated: boolean;
}

export interface Scans extends ScanDraft {
  things: ThingView[];
  answer: Answer | undefined;
  /** How many codes have yet to be looked up. */
  waiting: number;
  /** The look-up keeps failing, and is tried again by itself. */
  stalled: boolean;
  add: (code: string, thing?: ThingView) => void;
  remove: (scans: Scan[]) => void;
  refresh: (things: ThingView[]) => void;
  setFields: (fields: Partial<ScanFields>) => void;
  renewKey: () => void;
}

async function lookUp(code: string): Promise<ThingView | null> {
  try {
    return await api('GET /scans', { query: { code: code.slice(0, LONGEST_CODE) } });
  } catch (error) {
    if (isProblem(error, 'not_found', 'invalid_input')) return null;
    throw error;
  }
}

function withThings(scans: Scan[], things: ThingView[]): Scan[] {
  return scans.map((scan) => {
    const thing = things.find(({ id }) => id === scan.thing?.id);
    return thing ? { ...scan, thing } : scan;
  });
}

/** Each code is stored at once, and they are looked up one at a time, in the order of scanning. */
export function useScans(job: string, officeId = ''): Scans {
  const [draft, update] = useScanDraft(job, officeId);
  const [answer, setAnswer] = useState<Answer>();
  const waiting = draft.scans.filter(({ thing }) => thing === undefined);
  const [next] = waiting;
  const { data, failureCount } = useQuery({
    queryKey: ['scans', next?.key],
    queryFn: next ? () => lookUp(next.code) : skipToken,
    gcTime: 0,
    retry: (_, error) => !isProblem(error, 'not_signed_in', 'two_step_due'),
    retryDelay: RETRY_MS,
  });

  const settle = useEffectEvent((thing: ThingView | null) => {
    if (!next) return;
    update(({ scans }) => {
      const others = scans.filter(({ key }) => key !== next.key);
      const repeated = others.some((one) =>
        thing ? one.thing?.id === thing.id : one.thing === null && one.code === next.code,
      );
      setAnswer({ ...next, thing, repeated });
      if (repeated) return { scans: withThings(others, thing ? [thing] : []) };
      return { scans: scans.map((one) => (one.key === next.key ? { ...one, thing } : one)) };
    });
  });
  useEffect(() => {
    if (data !== undefined) settle(data);
  }, [data, next?.key]);

  return {
    ...draft,
    answer,
    things: draft.scans.flatMap(({ thing }) => thing ?? []),
    waiting: waiting.length,
    stalled: failureCount > 0,
    add: (code, thing) =>
      update(({ scans }) => ({
        scans: [...scans, { key: newIdempotencyKey(), code, at: Date.now(), thing }],
      })),
    remove(gone) {
      const keys = new Set(gone.map(({ key }) => key));
      setAnswer(undefined);
      update(({ scans }) => ({ scans: scans.filter(({ key }) => !keys.has(key)) }));
    },
    refresh(things) {
      setAnswer(undefined);
      update(({ scans }) => ({ scans: withThings(scans, things) }));
    },
    setFields: (changed) => update(({ fields }) => ({ fields: { ...fields, ...changed } })),
    renewKey: () => update(() => ({ idempotencyKey: newIdempotencyKey() })),
  };
}
