import type { Audience } from '@reunion/contracts';

/** The vectors of one model. Vectors of different spaces are never compared. */
export interface VectorSpace {
  /** Lower-case letters, digits, dots and hyphens. */
  id: string;
  dimensions: number;
}

/** All that the index holds of one report in one space. */
export interface IndexedReport {
  reportId: string;
  /** The widest group that may find the report. */
  audience: Audience;
  /** Finds the report whatever its audience. */
  reporterId: string | null;
  /** Ids are UUIDs. A point may have a narrower audience than its report. */
  points: { id: string; vector: number[]; audience?: Audience }[];
}

/** Selects the points whose audience is listed, and those of the reporter. */
export interface Visibility {
  audiences: readonly Audience[];
  reporterId: string | null;
}

export interface VectorQuery {
  vector: number[];
  visibility: Visibility;
  /** Counts reports, not points. */
  limit: number;
}

export interface VectorHit {
  reportId: string;
  /** The report's nearest point. */
  pointId: string;
  /** Cosine similarity. */
  score: number;
}

/**
 * A disposable copy of the embeddings that PostgreSQL holds. A write is visible to the next read.
 * A space that nothing was written to reads as empty. Never call it inside a transaction.
 */
export interface VectorIndex {
  /** Makes the index hold exactly these points for each of these reports. No points removes it. */
  replace(tenantId: string, space: VectorSpace, reports: IndexedReport[]): Promise<void>;
  /** The nearest reports, best first, one hit a report. */
  search(tenantId: string, space: VectorSpace, query: VectorQuery): Promise<VectorHit[]>;
  /** The number of points that a search with this visibility looks at. */
  count(tenantId: string, space: VectorSpace, visibility: Visibility): Promise<number>;
  /** The id of every report that has points, in batches. A report may be named more than once. */
  reportIds(tenantId: string, space: VectorSpace): AsyncIterable<string[]>;
  /** Those of these points that it lacks. Not for an index in the database, which can lose none. */
  findMissing?(tenantId: string, space: VectorSpace, pointIds: string[]): Promise<string[]>;
  /** Removes all of the tenant's points from the space. */
  clear(tenantId: string, space: VectorSpace): Promise<void>;
}
