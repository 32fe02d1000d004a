import type { AttributeFinding, Doubt, Reason } from '../../../model/evidence.ts';

export interface EvidenceTexts {
  findings: Record<Reason | Doubt, string>;
  attributes: Record<AttributeFinding, (label: string) => string>;
  /** The built-in attributes, by their English labels. A tenant's own label is shown as written. */
  labels: ReadonlyMap<string, string>;
}
