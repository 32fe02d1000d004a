import type { PropertyDefinition, ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact } from './fact.tsx';
import { useCategoryWording } from './use-category-wording.ts';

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
  const wording = useCategoryWording();

  return definitions.map((definition) => {
    const value = report.properties[definition.key];
    const expected = ALWAYS_LISTED.has(definition.key) && definition.visibility === 'public';
    return (
      (value !== undefined || expected) && (
        <Fact
          key={definition.key}
          label={wording.label(definition)}
          visibility={definition.visibility}
        >
          {wording.value(definition, value) || t('report.notGiven')}
        </Fact>
      )
    );
  });
}
