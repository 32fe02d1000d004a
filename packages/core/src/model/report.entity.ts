import { type Collection, EntitySchema } from '@mikro-orm/postgresql';
import type {
  Audience,
  Condition,
  Consent,
  Contact,
  Direction,
  Language,
  Outcome,
  Properties,
  ReportStatus,
} from '@reunion/contracts';
import type { Category } from './category.entity.ts';

/** Of a report that was posted without an account. */
export interface Guest {
  language: Language;
  /** Until the account that it joined edits it: whoever typed their number may be someone else. */
  linkWorks: boolean;
  /** It goes to the account that next proves its contact. */
  joins: boolean;
  /** It came by USSD, and has not been edited on the web. So its reporter can read no message. */
  offline: boolean;
}

export interface Report {
  id: string;
  reference: string;
  category: Category;
  direction: Direction;
  status: ReportStatus;
  outcome: Outcome | null;
  audience: Audience;
  /** A calendar date, `YYYY-MM-DD`. */
  occurredOn: string;
  /** `HH:MM` on that day. */
  occurredTime: string | null;
  place: string[];
  comment: string;
  properties: Properties;
  photos: Collection<Photo>;
  contact: Contact | null;
  /** The contact has an e-mail address, and agreed to its use or gave it to staff. */
  contactConfirmed: boolean;
  /** It counts only while the report is active, and so comes back if that is reopened. */
  urgent: boolean;
  /** The ids of the only staff who see it. All the reports of a case have the same. */
  restrictedTo: string[] | null;
  keptFromPartners: boolean;
  /** Its people have yet to be told of a death. Until then nothing that they see may change. */
  deathUntold: boolean;
  /** Of a found person. */
  condition: Condition | null;
  facility: string;
  /** Of a missing person. */
  consent: Consent | null;
  /** Where staff keep it. Empty if they do not. */
  keptAt: string;
  /** The office that has what was found, or that took the report of a loss. */
  officeId: string | null;
  /** It was sent with this transfer, and no office has said since that it has it. */
  transferId: string | null;
  /** The found item that it is inside, which is itself inside none. */
  containerId: string | null;
  /** By its record of custody. Only `reports/custody` sets it. */
  inStock: boolean;
  /** Staff have paired the found person, or what was found has been handed over. */
  takenOver: boolean;
  /** The report that stands for this one, which is never a duplicate. This one is hidden meanwhile. */
  mergedIntoId: string | null;
  /** `intoId` is the report that staff merged it into, which may since be a duplicate itself. */
  beforeMerge: { intoId: string } | null;
  reporterId: string | null;
  guest: Guest | null;
  /** Then it is its reporter's only for as long as they are staff. */
  filedByStaff: boolean;
  /** Staff have not approved what it says now, so its reporter can only make it `pending`. */
  needsReview: boolean;
  /** Staff took it out of view, so its reporter cannot change its status. */
  closedByStaff: boolean;
  /** What staff told its reporter when they hid it. */
  hiddenReason: string;
  /** Raised by every change to it, and by every decision on its claims and matches. */
  version: number;
  /** Hashes of the latest edits that came with an Idempotency-Key. */
  recentEdits: { key: string; fingerprint: string }[];
  idempotencyKey: string | null;
  /** Of the request that came with the key. */
  fingerprint: string | null;
  importId: string | null;
  /** Digests of the row that it was imported from: see `data/imports/known/row-keys.ts`. */
  importKey: string | null;
  importCells: string | null;
  importSpot: string | null;
  createdAt: Date;
  updatedAt: Date;
  /** When its time until it expires began. */
  renewedAt: Date;
  remindedAt: Date | null;
  resolvedAt: Date | null;
  /** Until when its audience still sees it, once it is resolved. */
  listedUntil: Date | null;
  deletedAt: Date | null;
  deletedByStaff: boolean;
}

/** All that the policy and the presenter read. A list loads only this, as plain rows. */
export interface ShownReport extends Omit<
  Report,
  | 'photos'
  | 'beforeMerge'
  | 'guest'
  | 'keptFromPartners'
  | 'recentEdits'
  | 'needsReview'
  | 'idempotencyKey'
  | 'fingerprint'
  | 'importId'
  | 'importKey'
  | 'importCells'
  | 'importSpot'
  | 'resolvedAt'
  | 'deletedByStaff'
> {
  photos: Iterable<ShownPhoto> & { length: number };
}

export const Report = new EntitySchema<Report>({
  name: 'Report',
  tableName: 'reports',
  properties: {
    id: { type: 'uuid', primary: true },
    reference: { type: 'text' },
    category: { kind: 'm:1', entity: 'Category' },
    direction: { type: 'text' },
    status: { type: 'text' },
    outcome: { type: 'text', nullable: true },
    audience: { type: 'text' },
    occurredOn: { type: 'date' },
    occurredTime: { type: 'text', nullable: true },
    place: { type: 'json' },
    comment: { type: 'text' },
    properties: { type: 'json' },
    photos: {
      kind: '1:m',
      entity: 'Photo',
      mappedBy: 'report',
      orderBy: { id: 'asc' },
      orphanRemoval: true,
    },
    contact: { type: 'json', nullable: true },
    contactConfirmed: { type: 'boolean' },
    urgent: { type: 'boolean' },
    restrictedTo: { type: 'array', columnType: 'uuid[]', nullable: true },
    keptFromPartners: { type: 'boolean' },
    deathUntold: { type: 'boolean' },
    condition: { type: 'text', nullable: true },
    facility: { type: 'text' },
    consent: { type: 'json', nullable: true },
    keptAt: { type: 'text' },
    officeId: { type: 'uuid', nullable: true },
    transferId: { type: 'uuid', nullable: true },
    containerId: { type: 'uuid', nullable: true },
    inStock: { type: 'boolean' },
    takenOver: { type: 'boolean' },
    mergedIntoId: { type: 'uuid', nullable: true },
    beforeMerge: { type: 'json', nullable: true },
    reporterId: { type: 'uuid', nullable: true },
    guest: { type: 'json', nullable: true },
    filedByStaff: { type: 'boolean' },
    needsReview: { type: 'boolean' },
    closedByStaff: { type: 'boolean' },
    hiddenReason: { type: 'text' },
    version: { type: 'integer' },
    recentEdits: { type: 'json' },
    idempotencyKey: { type: 'text', nullable: true },
    fingerprint: { type: 'text', nullable: true },
    importId: { type: 'uuid', nullable: true },
    importKey: { type: 'text', nullable: true },
    importCells: { type: 'text', nullable: true },
    importSpot: { type: 'text', nullable: true },
    renewedAt: { type: 'datetime' },
    remindedAt: { type: 'datetime', nullable: true },
    createdAt: { type: 'datetime' },
    updatedAt: { type: 'datetime' },
    resolvedAt: { type: 'datetime', nullable: true },
    listedUntil: { type: 'datetime', nullable: true },
    deletedAt: { type: 'datetime', nullable: true },
    deletedByStaff: { type: 'boolean' },
  },
});

export interface Photo {
  id: string;
  report: Report;
  width: number;
  height: number;
  /** Of all its files together. */
  bytes: number;
  /** Nobody but staff and the reporter learns that it exists. */
  staffOnly: boolean;
  /** How old the person was in it. */
  ageTaken: number | null;
}

export type ShownPhoto = Pick<Photo, 'id' | 'width' | 'height' | 'staffOnly' | 'ageTaken'>;

export const Photo = new EntitySchema<Photo>({
  name: 'Photo',
  tableName: 'photos',
  properties: {
    id: { type: 'uuid', primary: true },
    report: { kind: 'm:1', entity: 'Report' },
    width: { type: 'integer' },
    height: { type: 'integer' },
    bytes: { type: 'integer' },
    staffOnly: { type: 'boolean' },
    ageTaken: { type: 'integer', nullable: true },
  },
});
