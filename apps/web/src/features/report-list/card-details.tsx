import type { ReportView } from '@reunion/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isExtraProperty } from '../reports/built-in-properties.ts';
import { categoriesQuery } from '../reports/queries.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';

const MOST_DETAILS = 4;

/** A tenant's own category, and the first of the properties that a card has no set place for. */
export function CardDetails({ report }: { report: ReportView }): ReactNode {
  const wording = useCategoryWording();
  const ownCategory = report.category !== report.subject;
  const keys = Object.keys(report.properties).filter((key) => isExtraProperty(report.subject, key));
  const { data } = useQuery({ ...categoriesQuery, enabled: ownCategory || keys.length > 0 });
  const category = data?.find(({ key }) => key === report.category);
  if (!category) return null;

  // What is for staff stays off the cards of staff too: a desk's screen is often in public view.
  const details = category.properties.filter(
    ({ key, visibility, matching }) =>
      keys.includes(key) && visibility !== 'staff' && matching !== 'name',
  );
  return (
    <>
      {ownCategory && report.title !== category.name && (
        <p className="truncate font-medium">{wording.name(category)}</p>
      )}
      {details.slice(0, MOST_DETAILS).map((property) => (
        <p key={property.key} className="truncate">
          <span className="text-muted">{wording.label(property)}:</span>{' '}
          {wording.value(property, report.properties[property.key])}
        </p>
      ))}
    </>
  );
}
