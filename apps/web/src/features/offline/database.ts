// The home page's small script reads this too, so it imports neither React nor the API client.

import type {
  Direction,
  NewReport,
  OfflineForms,
  ProblemDocument,
  Subject,
  UserView,
} from '@reunion/contracts';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

// A release finds entries that earlier ones wrote. Add optional fields, and change none.
interface Entry {
  id: string;
  /** `null` for a guest. */
  ownerId: string | null;
  writtenAt: number;
  /** The name that the report gives, if any. */
  name: string;
  subject: Subject;
  direction: Direction;
}

export interface UnsentEntry extends Entry {
  /** A waiting entry is sent by itself. A refused one waits for its writer. */
  state: 'waiting' | 'refused';
  idempotencyKey: string;
  report: NewReport;
  /** A try has had no clear answer, so the server may have the report. */
  mayHaveArrived: boolean;
  problem?: ProblemDocument;
}

export interface SentEntry extends Entry {
  state: 'sent';
  sentAt: number;
  receipt: { id: string; reference: string; accessKey?: string; pending: boolean };
}

export type OutboxEntry = UnsentEntry | SentEntry;

interface Stores extends DBSchema {
  outbox: { key: string; value: OutboxEntry };
  /** By entry. They are apart, since a browser may copy every file of a record that changes. */
  photos: { key: string; value: File[] };
  forms: { key: 'latest'; value: OfflineForms & { fetchedAt: number } };
  viewer: { key: 'latest'; value: UserView | null };
}

/** It names no version and stays open for no longer than needed, so releases can share it. */
export async function withDatabase<Result>(
  work: (database: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Stores>('offline', undefined, {
    upgrade(created) {
      created.createObjectStore('outbox', { keyPath: 'id' });
      created.createObjectStore('photos');
      created.createObjectStore('forms');
      created.createObjectStore('viewer');
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}
