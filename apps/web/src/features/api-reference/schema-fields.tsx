import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedSchemas, Schema } from './openapi-document.ts';

const nameOf = ($ref: string): string => $ref.slice($ref.lastIndexOf('/') + 1);

function typeText({ $ref, anyOf, oneOf, items, type = 'any', format, ...rest }: Schema): string {
  const values = rest.enum ?? (rest.const === undefined ? undefined : [rest.const]);
  if ($ref) return nameOf($ref);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (items) return `array of ${typeText(items)}`;
  return (anyOf ?? oneOf)?.map(typeText).join(' | ') ?? format ?? [type].flat().join(' | ');
}

/** The object that a value is, may be, or is a list of. */
function objectIn(schema: Schema, named: NamedSchemas): Schema | undefined {
  const { $ref, items, anyOf = [], oneOf = [], properties } = schema;
  if (properties) return schema;
  return [$ref ? named[nameOf($ref)] : items, ...anyOf, ...oneOf]
    .map((inner) => inner && objectIn(inner, named))
    .find(Boolean);
}

interface SchemaFieldsProps {
  schema: Schema;
  named: NamedSchemas;
  /** The objects that this one is inside, so that one which holds itself comes to an end. */
  within?: Schema[];
}

export function SchemaFields({ schema, named, within = [] }: SchemaFieldsProps): ReactNode {
  const { t } = useTranslation('api-keys');
  const object = objectIn(schema, named);
  if (!object || within.includes(object)) return null;

  return (
    <ul className="mt-1 space-y-1.5 border-l border-line pl-3 text-sm">
      {Object.entries(object.properties ?? {}).map(([name, field]) => (
        <li key={name} className="wrap-anywhere">
          <code className="font-semibold">{name}</code>{' '}
          <code className="text-muted">
            {typeText(field)}
            {field.default !== undefined && ` = ${JSON.stringify(field.default)}`}
          </code>{' '}
          {!object.required?.includes(name) && (
            <i className="text-muted">{t('reference.optional')}</i>
          )}
          {field.description && <p lang="en">{field.description}</p>}
          <SchemaFields schema={field} named={named} within={[...within, object]} />
        </li>
      ))}
    </ul>
  );
}
