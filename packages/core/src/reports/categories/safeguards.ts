import {
  isIdentifier,
  issue,
  type PropertyDefinition,
  safeguardOf,
  SAFEGUARDS,
  type Subject,
} from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';

/** Refuses definitions that would expose a child or a document. `earlier` includes archived ones. */
export function requireSafeguards(
  subject: Subject,
  properties: PropertyDefinition[],
  earlier: PropertyDefinition[] = [],
): void {
  for (const [index, property] of properties.entries()) {
    const safeguard = safeguardOf(subject, property);
    if (!safeguard) continue;

    const { type = property.type, staffOnly } = SAFEGUARDS[safeguard];
    if (property.type !== type) {
      throw invalidField(`properties.${index}.type`, issue('protects_children'));
    }
    if (staffOnly && property.visibility !== 'staff') {
      throw invalidField(`properties.${index}.visibility`, issue('never_public'));
    }
  }

  for (const before of earlier) {
    const safeguard = safeguardOf(subject, before);
    if (!safeguard) continue;

    const index = properties.findIndex(({ key }) => key === before.key);
    const after = properties[index];
    if (!after && !SAFEGUARDS[safeguard].removable) {
      throw invalidField('properties', issue('protects_children'));
    }
    // As plain text, a number would stop finding its document, and the next edit could publish it.
    if (after && isIdentifier(before) && !isIdentifier(after)) {
      throw invalidField(`properties.${index}.type`, issue('never_public'));
    }
  }
}
