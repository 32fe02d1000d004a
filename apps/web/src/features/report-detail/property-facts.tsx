import type { PropertyDefinition, PropertyValue, ReportView } from '@reunion/contracts';
import { useLabelText, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact } from './fact.tsx';

/** A reader looks for these, so their absence is stated. Other empty properties are left out. */
const ALWAYS_LISTED = new Set([
  'age',
  'race',
  'countryOfOrigin',
  'documentType',
  'nameOnDocument',
  'placeOfIssue',
]);

interface PropertyFactsProps {
  report: ReportView;
  definitions: PropertyDefinition[];
}

/** Rows for a `dl`. */
export function PropertyFacts({ report, definitions }: PropertyFactsProps): ReactNode {
  const { t } = useTranslation();
  const { date } = useReportWording();
  const labelText = useLabelText();

  function written({ type }: PropertyDefinition, value: PropertyValue | undefined): string {
    if (value === undefined) return t('report.notGiven');
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (Array.isArray(value)) return value.map(labelText).join(', ');
    if (type === 'select') return labelText(String(value));
    return type === 'date' ? date(String(value)) : String(value);
  }

  return definitions.map((definition) => {
    const value = report.properties[definition.key];
    const expected = ALWAYS_LISTED.has(definition.key) && definition.visibility === 'public';
    return (
      (value !== undefined || expected) && (
        <Fact
          key={definition.key}
          label={labelText(definition.label)}
          visibility={definition.visibility}
        >
          {written(definition, value)}
        </Fact>
      )
    );
  });
}
