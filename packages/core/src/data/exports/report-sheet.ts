import {
  type CategoryDefinition,
  type CategoryWording,
  categoryWording,
  hasOptions,
  isAge,
  isIdentifier,
  type Language,
  type PropertyDefinition,
  type PropertyValue,
  type ReportView,
} from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import { findOfficeNames } from '../../model/office.entity.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { Batches, WrittenCell } from '../../platform/sheets/write-csv.ts';
import { STAFF_ONLY_MARK } from '../import-files/photo-zip.ts';
import { writeCode } from '../sheet-columns/code-text.ts';
import { openGazetteer } from '../sheet-columns/gazetteer.ts';
import { writeOption } from '../sheet-columns/option-names.ts';
import { writePlace } from '../sheet-columns/place-text.ts';
import {
  exactHeaderOf,
  fieldsOf,
  headerMatcher,
  type SheetSettings,
} from '../sheet-columns/sheet-fields.ts';

interface SheetOptions {
  categories: CategoryDefinition[];
  /** Every category of the tenant, since an import of the sheet will know them all. */
  allCategories: CategoryDefinition[];
  language: Language;
  withPhotos?: boolean;
}

const FIRST = ['reference', 'category', 'direction', 'status', 'outcome', 'occurredOn', 'place'];
const LAST = [
  'comment',
  'keptAt',
  'audience',
  'contact.name',
  'contact.email',
  'contact.phone',
  'contact.showEmail',
  'contact.otherPhone',
];

export function photoNameOf({ id, staffOnly }: { id: string; staffOnly: boolean }): string {
  return `${id}${staffOnly ? STAFF_ONLY_MARK : '.'}jpg`;
}

function cellOf(value: PropertyValue | null | undefined): WrittenCell {
  if (value === undefined || value === null) return '';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value))
    return value.join(value.some((option) => option.includes(';')) ? '\n' : '; ');
  return value;
}

function propertyCell(
  definition: PropertyDefinition | undefined,
  value: PropertyValue | undefined,
  wording: CategoryWording,
): WrittenCell {
  if (!definition || value === undefined) return cellOf(value);
  // A year or a month alone would become its first day.
  if (definition.type === 'date' && String(value).length === 'YYYY-MM-DD'.length)
    return { date: String(value) };
  // Without its unit, a spreadsheet would take `3-5` for a date.
  if (isAge(definition) && typeof value === 'string') return wording.age(value);
  if (isIdentifier(definition)) return writeCode(String(value));
  if (!hasOptions(definition.type)) return cellOf(value);
  const options = [value].flat().map(String);
  return cellOf(options.map((one) => writeOption(definition, one, wording.value(definition, one))));
}

/** A label is the header only where an import, into any of the categories, would read it back as the same field. */
function headersOf(settings: SheetSettings, wanted: string[], options: SheetOptions): string[] {
  const { categories, allCategories, language } = options;
  const fields = fieldsOf(categories, settings, language);
  const readers = categories.map((own) => headerMatcher(settings, own, allCategories));
  return wanted.map((field) => {
    const label = fields.find((one) => one.field === field)?.label ?? '';
    return readers.every((read) => read(label) === field) ? label : exactHeaderOf(field);
  });
}

/** It is made from what the presenter gives, so it holds only what its reader may see. */
export async function* reportSheet(
  scope: TenantScope,
  pages: AsyncIterable<ReportView[]>,
  options: SheetOptions,
): Batches {
  const { categories, language, withPhotos } = options;
  const keys = [
    ...new Set(categories.flatMap(({ properties }) => properties.map(({ key }) => key))),
  ];
  const officeNames = await transaction(scope, findOfficeNames);
  const hasOffices = officeNames.size > 0;
  const fields = [
    ...FIRST,
    ...keys.map((key) => `properties.${key}`),
    ...LAST,
    ...(hasOffices ? ['office'] : []),
    ...(withPhotos ? ['photos'] : []),
  ];
  yield [headersOf({ ...scope.tenant.settings, hasOffices }, fields, options)];

  const gazetteer = await openGazetteer(scope);
  const wording = categoryWording(
    { ...scope.tenant.settings, language },
    BUILT_IN_LABELS[language],
  );
  const definitions = new Map(
    categories.flatMap(({ key, properties }) =>
      properties.map((one) => [`${key} ${one.key}`, one]),
    ),
  );
  for await (const reports of pages) {
    yield reports.map((report) => {
      const {
        reference,
        category,
        direction,
        status,
        outcome,
        comment,
        keptAt,
        audience,
        contact,
      } = report;
      return [
        ...[reference, category, direction, status, outcome].map((value) => cellOf(value)),
        { date: report.occurredOn },
        writePlace(report.place, gazetteer),
        ...keys.map((key) =>
          propertyCell(definitions.get(`${category} ${key}`), report.properties[key], wording),
        ),
        ...[
          comment,
          keptAt,
          audience,
          contact?.name,
          contact?.email,
          contact?.phone,
          contact?.showEmail,
          contact?.otherPhone,
        ].map((value) => cellOf(value)),
        ...(hasOffices ? [cellOf(officeNames.get(report.officeId))] : []),
        ...(withPhotos ? [report.photos.map(photoNameOf).join('; ')] : []),
      ];
    });
  }
}
