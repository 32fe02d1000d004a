import type { PropertyDefinition, ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { Fact } from './fact.tsx';
import { useCategoryWording } from './use-category-wording.ts';

interface PropertyFactsProps {
  report: ReportView;
  definitions: PropertyDefinition[];
}

/** Rows for a `dl`. A property with no value has none. */
export function PropertyFacts({ report, definitions }: PropertyFactsProps): ReactNode {
  const wording = useCategoryWording();

  return definitions.map((definition) => {
    const value = wording.value(definition, report.properties[definition.key]);
    return (
      value && (
        <Fact
          key={definition.key}
          label={wording.label(definition)}
          visibility={definition.visibility}
        >
          {value}
        </Fact>
      )
    );
  });
}
