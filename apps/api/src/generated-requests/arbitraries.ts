import fc from 'fast-check';

/** The part of JSON Schema that the OpenAPI document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  format?: string;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
}

export interface World {
  schemas: Record<string, Schema>;
  /** Of records that exist. */
  ids: string[];
}

// None of these makes an address, so no request can have the server call anyone.
const PIECES = [
  'a',
  'Aline',
  'item',
  'person',
  'title',
  'age',
  'Rwanda',
  '7',
  '0788123456',
  'é',
  '李',
  '🙏',
  ' ',
  '\n',
  "'",
  '"',
  '\\',
  '%',
  '_',
  '?',
  '??',
  '$1',
  '/',
  '.',
  ',',
  '-',
  '=',
  '<b>',
  '{{a}}',
  '__proto__',
  'constructor',
  'a@example.org',
  '2026-03-01',
];
const DATES = ['2026-03-01', '0000-01-01', '0001-01-01', '2024-02-29', '9999-12-31'];

/** What fits no schema, or only just. */
export const junk = fc.constantFrom<unknown>(
  null,
  true,
  '',
  ' ',
  '\0',
  'a\0b',
  '\uD800',
  'x'.repeat(5000),
  '2026-02-30',
  'toString',
  -1,
  0,
  0.5,
  2 ** 31,
  2 ** 53,
  -1e308,
  [],
  [null],
  [[]],
  ['a', 'a'],
  {},
  { length: 1e9 },
  { $ne: null },
  { toString: 1 },
  { '\0': 1 },
  JSON.parse('{"__proto__":{"a":1}}'),
);

function strings(
  { format, pattern, minLength = 0, maxLength = 200 }: Schema,
  { ids }: World,
): fc.Arbitrary<string> {
  if (format === 'uuid') return fc.oneof(fc.uuid({ version: 7 }), fc.constantFrom(...ids));
  if (format === 'date') return fc.constantFrom(...DATES);
  // The library cannot follow a look-around or a class of Unicode.
  if (pattern && !/\(\?[=!<]|\\p/.test(pattern)) return fc.stringMatching(new RegExp(pattern));
  const text = fc
    .array(fc.constantFrom(...PIECES), { maxLength: 3 })
    .map((parts) => parts.join(''));
  return fc
    .tuple(text, fc.constantFrom(minLength, minLength, minLength, maxLength))
    .map(([start, length]) => start.padEnd(length, 'a').slice(0, maxLength));
}

function objects(schema: Schema, world: World): fc.Arbitrary<unknown> {
  const { properties, required = [], propertyNames, additionalProperties: values } = schema;
  if (!properties) {
    const keys = valuesOf({ type: 'string', ...propertyNames }, world).map(String);
    return fc.dictionary(keys, valuesOf(typeof values === 'object' ? values : {}, world), {
      maxKeys: 3,
    });
  }
  const fields = Object.entries(properties).map(
    ([name, field]) => [name, valuesOf(field, world)] as const,
  );
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}

/** Values that fit the schema. */
export function valuesOf(schema: Schema, world: World): fc.Arbitrary<unknown> {
  const { $ref, type, minimum: min, maximum: max, items = {}, minItems = 0, maxItems = 3 } = schema;
  const choices =
    schema.anyOf ??
    schema.oneOf ??
    (Array.isArray(type) ? type.map((one) => ({ ...schema, type: one })) : undefined);
  if ($ref) return valuesOf(world.schemas[$ref.split('/').at(-1) ?? ''] ?? {}, world);
  if (choices) return fc.oneof(...choices.map((choice) => valuesOf(choice, world)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));

  switch (type) {
    case 'string':
      return strings(schema, world);
    case 'integer':
      return fc.integer({ min: min ?? -(2 ** 31), max: max ?? 2 ** 31 });
    case 'number':
      return fc.double({ min, max, noNaN: true, noDefaultInfinity: true });
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    case 'array':
      return fc.array(valuesOf(items, world), {
        minLength: minItems,
        maxLength: Math.min(maxItems, minItems + 3),
      });
    case 'object':
      return objects(schema, world);
    default:
      return fc.oneof(strings({}, world), fc.integer(), junk);
  }
}

/** The value, with junk in place of itself or of one of its parts. */
export function spoilt(value: unknown): fc.Arbitrary<unknown> {
  const entries = typeof value === 'object' && value ? Object.entries(value) : [];
  if (entries.length === 0) return junk;
  const within = fc
    .constantFrom(...entries)
    .chain(([key, part]) =>
      spoilt(part).map((changed) =>
        Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: changed }),
      ),
    );
  return fc.oneof({ arbitrary: within, weight: 6 }, { arbitrary: junk, weight: 1 });
}
