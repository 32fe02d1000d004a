import type { Direction, Subject } from '@reunion/contracts';

/** In the order of the public listing page. Every listed report is in exactly one of them. */
const LIST_KINDS = [
  'found-documents',
  'missing-people',
  'lost-documents',
  'found-people',
  'items',
] as const;
export type ListKind = (typeof LIST_KINDS)[number];

export const LISTS: Record<ListKind, { subject: Subject; direction?: Direction }> = {
  'found-documents': { subject: 'document', direction: 'found' },
  'missing-people': { subject: 'person', direction: 'lost' },
  'lost-documents': { subject: 'document', direction: 'lost' },
  'found-people': { subject: 'person', direction: 'found' },
  items: { subject: 'item' },
};

/** The lists that can hold such a report. A part that is left out rules out none. */
export function listsHolding(subject?: Subject, direction?: Direction): ListKind[] {
  return LIST_KINDS.filter((kind) => {
    const list = LISTS[kind];
    const sameDirection = !direction || !list.direction || list.direction === direction;
    return sameDirection && (!subject || list.subject === subject);
  });
}
