import type {
  AuditDetail,
  CategoryDefinition,
  Language,
  Page,
  PageQuery,
  ReportView,
  Subject,
  TenantSettings,
  Viewer,
} from '@reunion/contracts';
import type { RateLimit, UploadedFile } from '@reunion/contracts/server';
import type * as z from 'zod';
import type { Caller } from './callers.ts';
import type { SourceRecord } from './import-format.ts';
import type { InferenceTask } from './inference.ts';
import type { JobDefinition } from './jobs.ts';
import type { Compare, MatchSignal } from './matching.ts';
import type { ModelCache } from './models.ts';
import type { Outside } from './outside.ts';
import type { Texts } from './texts.ts';

export interface Log {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

export interface Expiry {
  ttlSeconds: number;
  /** For an entry that holds nothing of a report but its id, such as the news that it is gone. */
  outlivesErasure?: boolean;
}

/** When a report or an account is erased, so is every entry whose key or value holds its id. */
export interface JsonStore {
  get<Value>(key: string, schema: z.ZodType<Value>): Promise<Value | undefined>;
  set(key: string, value: unknown, options?: Expiry): Promise<void>;
  /** Stores the value unless the key has one, and gives whichever is stored. */
  setIfAbsent<Value>(
    key: string,
    value: Value,
    schema: z.ZodType<Value>,
    options?: Expiry,
  ): Promise<Value>;
  /**
   * Stores what `change` gives, with no other writer in between. Undefined stands for no value,
   * both ways. A key that exists keeps its expiry.
   */
  update<Value, Changed extends Value | undefined>(
    key: string,
    schema: z.ZodType<Value>,
    change: (stored: Value | undefined) => Changed,
    options?: Expiry,
  ): Promise<Changed>;
  delete(key: string): Promise<void>;
  deleteAll(prefix: string): Promise<void>;
  count(prefix: string): Promise<number>;
  /** The values whose keys start with the prefix, last key first. */
  list<Value>(prefix: string, schema: z.ZodType<Value>, page: PageQuery): Promise<Page<Value>>;
  /** As `list`, each with the rest of its key. */
  entries<Value>(
    prefix: string,
    schema: z.ZodType<Value>,
    page: PageQuery,
  ): Promise<Page<{ key: string; value: Value }>>;
}

/** A report with the duplicates that staff merged into it. */
export interface Case {
  report: ReportView;
  /** Empty unless the viewer is staff, and the report is pending or open. */
  duplicates: ReportView[];
}

/** Reports as the viewer sees them. */
export interface Reports {
  /** The report as `GET /reports/:id` gives it to the viewer, if it does. */
  get(id: string): Promise<ReportView | undefined>;
  /** Leaves out those that lists would not show the viewer. */
  find(ids: string[]): Promise<ReportView[]>;
  /** As `find`, but for staff the id of a merged duplicate gives the case that it is part of. */
  findCases(ids: string[]): Promise<Case[]>;
  /** The pending and open reports about one subject, newest first. A busy portal gives shorter pages. */
  listActive(query: {
    subject: Subject;
    limit: number;
    cursor?: string;
  }): Promise<Page<ReportView>>;
  /** The large JPEG, or its blur if that is all that the viewer may see. */
  readPhoto(photoId: string): Promise<Buffer | undefined>;
}

export interface WithdrawalQuery extends PageQuery {
  /** `public`: those who were open to everyone, and are not now. `open`: whatever their audience was. */
  from: 'public' | 'open';
}

/** All that is kept of a person's report that was in view, and may since have been erased. */
export interface Withdrawal {
  reportId: string;
  at: string;
  /** The record that this plugin's `importFormat` made it from. Such a one is listed only once it has expired. */
  source?: { id: string; expiresAt: string };
}

/** Photos that belong to no report. One that is never removed is deleted after an hour. */
export interface Uploads {
  /** Stores the photo upright and without metadata, and gives its id. Refuses a bad file. */
  keepPhoto(file: UploadedFile): Promise<string>;
  read(id: string): Promise<Buffer | undefined>;
  remove(id: string): Promise<void>;
}

export interface EmbeddingModel {
  /** Lower-case letters, digits, dots and hyphens. */
  id: string;
  dimensions: number;
}

export interface Embeddings {
  /** Null for the report's own public words. */
  photoId: string | null;
  /** `detail` is any JSON, and comes back with a hit. */
  embeddings: { vector: number[]; detail: unknown }[];
}

export interface StoredEmbedding {
  reportId: string;
  photoId: string | null;
  vector: number[];
  detail: unknown;
}

export interface NearestReport extends Omit<StoredEmbedding, 'vector'> {
  /** Cosine similarity. */
  score: number;
}

/**
 * Only pending and open reports and their merged duplicates have embeddings. The host deletes them
 * with their photo, when the report or its case is closed, hidden or deleted, and when the plugin is
 * turned off. It deletes those of words also when a value in their category stops being public.
 * Calls of `put`, `read`, `search`, `nearest` and `count` that are made at once share their statements.
 */
export interface Vectors {
  /** Sets the embeddings of these photos, and brings the index up to date for the whole report. */
  put(model: EmbeddingModel, reportId: string, photos: Embeddings[]): Promise<void>;
  embeddedPhotoIds(model: EmbeddingModel, reportId: string): Promise<string[]>;
  /** The embeddings of those of these reports that the viewer may see. */
  read(model: EmbeddingModel, reportIds: string[]): Promise<StoredEmbedding[]>;
  /** The nearest reports that the viewer may see, best first, one hit a report. */
  search(model: EmbeddingModel, vector: number[], limit: number): Promise<NearestReport[]>;
  /** The embeddings of the hits that `search` gives, for a plugin that compares them with each other. */
  nearest(model: EmbeddingModel, vector: number[], limit: number): Promise<StoredEmbedding[]>;
  /** How many embeddings a search by the viewer looks at. */
  count(model: EmbeddingModel): Promise<number>;
  /** Deletes the plugin's embeddings of every other model. */
  keepOnly(models: EmbeddingModel[]): Promise<void>;
}

/**
 * The admin who answers for a record that acts by itself, such as a webhook. When they stop being an
 * admin, the host leaves it without an owner, audits `owner.left` and mails the other admins.
 */
export interface Owners {
  /** By the record's id. */
  all(): Promise<Map<string, { id: string; name: string }>>;
  /** Makes the viewer, who must be an admin, the record's owner. */
  take(id: string): Promise<void>;
  forget(id: string): Promise<void>;
}

/** The portals that have agreed to match with this one. For anyone but staff there are none. */
export interface Partners {
  list(subject: Subject): Promise<{ slug: string; name: string }[]>;
  /**
   * Runs `compare` in each that has this plugin on, and gives only the best band among the reports
   * that it offers. Each partner's audit log records the search.
   */
  search(subject: Subject, compare: Compare): Promise<PartnerAnswer[]>;
}

export interface PartnerAnswer {
  slug: string;
  /** `none` if nothing is alike, and `not-searched` if it has the plugin off. */
  band: MatchSignal['band'] | 'none' | 'not-searched';
}

export interface Portal {
  name: string;
  /** Its records are fictional, and anyone may act in it as anyone. */
  demo: boolean;
  settings: TenantSettings;
  /** Oldest first, with those that are switched off, and when each was last switched. */
  categories(): Promise<(CategoryDefinition & { switchedAt: string | null })[]>;
  /** The names of the places directly in `parent`, which is empty for the widest. */
  places(parent: string[]): Promise<string[]>;
  /** The paths of up to ten places whose names begin with these words, best first. */
  searchPlaces(words: string): Promise<string[][]>;
  /** What a report's `officeId` names, with the offices that are closed. */
  offices(): Promise<{ id: string; name: string; address: string; closed: boolean }[]>;
  /** A PNG, if the portal has a logo. */
  readLogo(): Promise<Buffer | undefined>;
}

/** Bound to one tenant, one plugin and one viewer. Each call commits on its own. */
export interface PluginContext {
  viewer: Viewer;
  log: Log;
  /** The portal's address, such as `https://lost.example.org`. */
  origin: string;
  portal: Portal;
  reports: Reports;
  /** Reports as a visitor sees them, whoever the viewer is. On a private portal there are none. */
  publicReports: Reports;
  /**
   * The same reports as `reports`, with hidden identifiers masked in their texts as for a visitor.
   * Staff still get the photos that are `staffOnly`, which must not be passed on.
   * For what is printed, passed on or embedded. Properties that are not public are still there.
   */
  maskedReports: Reports;
  /** What this plugin's `importFormat` brought in, for those of these reports that staff ask about. */
  sourceRecords(
    reportIds: string[],
  ): Promise<(SourceRecord & { reportId: string; storedAt: string })[]>;
  /** For staff: the people who have left view, so that systems with a copy can be told. Oldest report first. */
  withdrawnPeople(query: WithdrawalQuery): Promise<Page<Withdrawal>>;
  partners: Partners;
  uploads: Uploads;
  vectors: Vectors;
  store: JsonStore;
  /** Shared by all tenants, so it is no place for a tenant's data. */
  platformStore: JsonStore;
  owners: Owners;
  outside: Outside;
  /** Encrypts a secret for the store. Only this plugin, in this tenant, can open it. */
  seal(secret: string): string;
  unseal(sealed: string): string;
  now(): Date;
  /** A UUID that sorts by time. */
  newId(): string;
  settings<Value>(schema: z.ZodType<Value>): Value;
  environment<Value>(schema: z.ZodType<Value>): Value;
  enqueue<Payload>(
    job: PluginJob<Payload>,
    payload: Payload,
    options?: { runAt: Date },
  ): Promise<void>;
  /** `fields` are names. `details` can never be erased, so they hold nothing personal or secret. */
  audit(
    action: string,
    subjectId: string,
    fields?: string[],
    details?: AuditDetail[],
  ): Promise<void>;
}

export interface RouteContext extends PluginContext {
  /** The language of the request. */
  language: Language;
  /** Counts against the account, or a visitor's address, and refuses past the limit. */
  limit(rule: RateLimit): Promise<void>;
  texts: Texts;
  /**
   * Acts for whoever holds this number, so check first that it is the gateway who says so. It refuses
   * a number that is none, and everyone on a private portal.
   */
  caller(phone: string, language: Language): Caller;
}

export interface JobContext extends PluginContext {
  /** For downloading ahead of `infer`, which would keep every other task waiting meanwhile. */
  models: ModelCache;
  infer<Input, Output>(task: InferenceTask<Input, Output>, input: Input): Promise<Output>;
  /** Counts work that is done against one of the plugin's limits, for the account that it acts as. */
  charge(rule: RateLimit, amount: number): Promise<void>;
  /** Has the report matched again, for when the plugin's signals about it have changed. */
  matchAgain(reportId: string): Promise<void>;
  /** Has the requests that wait for the inquiry with this id read it again. `defineInquiry` calls it. */
  wakeWaiting(id: string): Promise<void>;
  /** The same context with the rights that this account has now, or with a visitor's. */
  actingAs(userId: string | null): Promise<JobContext>;
}

export type PluginJob<Payload> = JobDefinition<JobContext, Payload>;
