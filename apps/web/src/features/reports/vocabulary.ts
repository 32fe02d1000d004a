import type { Direction, ReportStatus, ReportView, Subject } from '@reunion/contracts';
import { IdCard, type LucideIcon, Package, UserRound } from 'lucide-react';

export const DIRECTIONS: Direction[] = ['lost', 'found'];

export const STATUSES: ReportStatus[] = ['pending', 'open', 'resolved', 'hidden', 'expired'];

/** What the public lists hold, also when staff look at them. */
export const LISTED_STATUSES: ReportStatus[] = ['open', 'resolved'];

/** A found person whom staff have not chosen to publish. */
export function isKeptFromPublic({ subject, direction, status, audience }: ReportView): boolean {
  return subject === 'person' && direction === 'found' && status === 'open' && audience === 'staff';
}

export const SUBJECT_ICONS: Record<Subject, LucideIcon> = {
  person: UserRound,
  document: IdCard,
  item: Package,
};

/** A person's case that is over, of which neither "found" nor "not found" is the truth. */
export function endedOtherwise({ outcome }: Pick<ReportView, 'outcome'>): boolean {
  return outcome === 'deceased' || outcome === 'transferred';
}

export function mayBePublished({ restricted, condition }: ReportView): boolean {
  return !restricted && condition !== 'deceased';
}
