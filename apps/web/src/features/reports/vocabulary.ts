import type { Direction, ReportStatus, Subject } from '@reunion/contracts';
import { IdCard, type LucideIcon, Package, UserRound } from 'lucide-react';

export const DIRECTIONS: Direction[] = ['lost', 'found'];

export const STATUSES: ReportStatus[] = ['pending', 'open', 'resolved', 'hidden', 'expired'];

/** What the public lists hold, also when staff look at them. */
export const LISTED_STATUSES: ReportStatus[] = ['open', 'resolved'];

export const SUBJECT_ICONS: Record<Subject, LucideIcon> = {
  person: UserRound,
  document: IdCard,
  item: Package,
};
