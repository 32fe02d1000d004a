import type { ConsequencesView, NewsChannel, NotificationKind } from '@reunion/contracts';
import { Conversation } from './conversation.entity.ts';
import { Match } from './match.entity.ts';
import { Report } from './report.entity.ts';

export interface Told {
  role: ConsequencesView['told'][number]['role'];
  name: string;
  kind: NotificationKind;
  channels: NewsChannel[];
  report: Report;
  conversation?: Conversation;
}

/** What a decision has brought about so far. Those who bring it about add to it. */
export interface Consequences {
  reports: { report: Report; erased: boolean; wasMerged: boolean }[];
  claims: { claim: Conversation; hasPickUpCode: boolean }[];
  matches: Match[];
  /** A claim whose maker staff take to be the walk-in of one of `matches`. */
  walkIn?: Conversation;
  told: Told[];
}

declare module '../platform/context.ts' {
  interface TenantScope {
    /** Set in a dry run. */
    consequences?: Consequences;
  }
}
