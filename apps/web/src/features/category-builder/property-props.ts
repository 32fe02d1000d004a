import type { DraftProperty } from './draft.ts';

/** What each part of a property's settings is given. */
export interface PropertyProps {
  property: DraftProperty;
  change: (changes: Partial<DraftProperty>) => void;
  /** The props that tie a field component to the builder's errors. */
  field: (name: keyof DraftProperty) => { name: string; error: string | undefined };
}
