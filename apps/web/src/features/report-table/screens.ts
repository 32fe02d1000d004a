import type { Direction, ReportStatus, ReportView, Subject } from '@reunion/contracts';

export type ReportScreen =
  | 'lostDocuments'
  | 'lostPersons'
  | 'foundPersons'
  | 'foundDocuments'
  | 'items'
  | 'all'
  | 'review';

interface Scope {
  subject?: Subject;
  direction?: Direction;
  status?: ReportStatus;
}

/** What each screen lists. Whatever a scope leaves open, the screen offers as a filter. */
export const SCOPES: Record<ReportScreen, Scope> = {
  lostDocuments: { subject: 'document', direction: 'lost' },
  lostPersons: { subject: 'person', direction: 'lost' },
  foundPersons: { subject: 'person', direction: 'found' },
  foundDocuments: { subject: 'document', direction: 'found' },
  items: { subject: 'item' },
  all: {},
  review: { status: 'pending' },
};

const HOMES = {
  person: { lost: 'lostPersons', found: 'foundPersons' },
  document: { lost: 'lostDocuments', found: 'foundDocuments' },
  item: { lost: 'items', found: 'items' },
} as const;

/** The screen whose words tell of a change to this report, wherever the change is made. */
export function homeOf({ subject, direction }: ReportView): (typeof HOMES)[Subject][Direction] {
  return HOMES[subject][direction];
}
