import {
  hasOptions,
  type Locality,
  optionLabelOf,
  type PropertyDefinition,
  type PropertyValue,
  valueSchemaOf,
} from '@reunion/contracts';

const YES = /^(yes|true|oui|yego)$/i;
const NO = /^(no|false|non|oya)$/i;

/** The value as people have been reading it. */
function textsOf(value: PropertyValue, definition: PropertyDefinition): string[] {
  if (typeof value === 'boolean') return [value ? 'Yes' : 'No'];
  const texts = [value].flat().map(String);
  if (!hasOptions(definition.type)) return texts;
  return texts.map((option) => optionLabelOf(definition, option).label);
}

function inputFor({ type }: PropertyDefinition, texts: string[]): unknown {
  const text = texts.join(', ');
  if (type === 'multiSelect') return texts;
  if (type === 'boolean') return YES.test(text) || (NO.test(text) ? false : undefined);
  if (type !== 'number') return text;
  // As numbers, 007 would lose its zeros, and a long number its last digits.
  const digits = text.includes('.') ? text.replace(/\.?0*$/, '') : text;
  return String(Number(text)) === digits ? text : undefined;
}

/** The stored value in the new type, or `undefined` if something of it would be lost. */
export function convertValue(
  value: PropertyValue,
  before: PropertyDefinition,
  after: PropertyDefinition,
  locality: Locality,
): PropertyValue | undefined {
  if (hasOptions(before.type) && hasOptions(after.type)) {
    const chosen = [value].flat().map(String);
    if (after.type === 'multiSelect') return chosen;
    return chosen.length === 1 ? chosen[0] : undefined;
  }
  return valueSchemaOf(after, locality).safeParse(inputFor(after, textsOf(value, before))).data;
}
