// In a sheet a choice goes by its label, as on the screens. Its stored value may be an older label.
import {
  type CategoryDefinition,
  hasOptions,
  optionLabelOf,
  type PropertyDefinition,
  withOptionsOf,
} from '@reunion/contracts';
import { inEveryLanguage } from '@reunion/contracts/labels/built-in';
import { fold } from '../../platform/spelling.ts';

export type WithOptions = Pick<PropertyDefinition, 'options' | 'optionLabels'>;
type Lookup = (text: string) => string | undefined;

const lookups = new WeakMap<WithOptions, Lookup>();
const widened = new WeakMap<PropertyDefinition[], PropertyDefinition[]>();

/** A choice that was removed keeps its label. */
function labelled({ optionLabels = [] }: WithOptions): string[] {
  return optionLabels.map(({ value }) => value);
}

/** Of two options with one name, the first counts. */
function lookupOf(names: [name: string, option: string][]): Lookup {
  const exact = new Map(names.toReversed());
  const folded = new Map(names.toReversed().map(([name, option]) => [fold(name), option]));
  return (text) => exact.get(text) ?? folded.get(fold(text));
}

function buildLookup(definition: WithOptions): Lookup {
  const options = [...new Set([...(definition.options ?? []), ...labelled(definition)])];
  const labels = options.map((option) => optionLabelOf(definition, option));
  const byLabel = lookupOf([
    ...labels.map(({ label, value }): [string, string] => [label, value]),
    ...labels.flatMap((one) =>
      inEveryLanguage(one).map((name): [string, string] => [name, one.value]),
    ),
  ]);
  const byValue = lookupOf(options.map((option) => [option, option]));
  return (text) => byLabel(text) ?? byValue(text);
}

/** The option, present or removed, that has this label in any language, or else this value. */
export function optionNamed(definition: WithOptions, text: string): string | undefined {
  const lookup = lookups.get(definition) ?? buildLookup(definition);
  lookups.set(definition, lookup);
  return lookup(text.trim());
}

/** `shown` is its label in the reader's language, which another option may have in another. */
export function writeOption(definition: WithOptions, option: string, shown: string): string {
  return optionNamed(definition, shown) === option
    ? shown
    : optionLabelOf(definition, option).label;
}

/** An import brings in old records, which may have a choice that forms no longer offer. */
export function withRemovedOptions(category: CategoryDefinition): CategoryDefinition {
  const properties =
    widened.get(category.properties) ??
    category.properties.map((one) =>
      hasOptions(one.type) ? withOptionsOf(one, labelled(one)) : one,
    );
  widened.set(category.properties, properties);
  return { ...category, properties };
}
