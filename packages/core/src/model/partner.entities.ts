import { EntitySchema } from '@mikro-orm/postgresql';
import type { Band, Language, Likeness, MatchState, SharedSubject } from '@reunion/contracts';
import { Report } from './report.entity.ts';

/** This portal's side of a partnership. The partner has a row of its own, once it has asked too. */
export interface Partnership {
  id: string;
  partnerId: string;
  /** What this portal has asked to match. */
  subjects: SharedSubject[];
  /** What both have. Both sides' rows change in one transaction. */
  agreed: SharedSubject[];
  createdAt: Date;
}

export const Partnership = new EntitySchema<Partnership>({
  name: 'Partnership',
  tableName: 'partnerships',
  properties: {
    id: { type: 'uuid', primary: true },
    partnerId: { type: 'uuid' },
    subjects: { type: 'json' },
    agreed: { type: 'json' },
    createdAt: { type: 'datetime' },
  },
});

/** One side of a pair across two portals. The other side has the same id, and nothing else ties them. */
export interface PartnerMatch {
  id: string;
  report: Report;
  partnerId: string;
  state: MatchState;
  /** Raised on both sides by each referral and decision. */
  version: number;
  band: Band;
  /** It orders the list, and is never shown. */
  score: number;
  /** Sentences that quote no value. */
  findings: Record<Language, Pick<Likeness, 'reasons' | 'doubts'>>;
  announced: boolean;
  /** Of a confirmed pair: the two reports together call for the guardian check. */
  concernsChild: boolean;
  /** Of a confirmed pair: the person has died, so no message has told anyone of the match. */
  silent: boolean;
}

export const PartnerMatch = new EntitySchema<PartnerMatch>({
  name: 'PartnerMatch',
  tableName: 'partner_matches',
  properties: {
    id: { type: 'uuid', primary: true },
    report: { kind: 'm:1', entity: 'Report' },
    partnerId: { type: 'uuid' },
    state: { type: 'text' },
    version: { type: 'integer' },
    band: { type: 'text' },
    score: { type: 'double' },
    findings: { type: 'json' },
    announced: { type: 'boolean' },
    concernsChild: { type: 'boolean' },
    silent: { type: 'boolean' },
  },
});
