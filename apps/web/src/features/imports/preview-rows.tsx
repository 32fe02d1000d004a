import type { CategoryDefinition, ImportPreview, PreviewRow } from '@reunion/contracts';
import { Badge, Section, useDateText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { ScrollingTable } from './scrolling-table.tsx';

interface PreviewRowsProps {
  preview: ImportPreview;
  categories: CategoryDefinition[];
}

type Column = [header: string, valueOf: (row: PreviewRow) => string | null | undefined];

export function PreviewRows({ preview: { rows }, categories }: PreviewRowsProps): ReactNode {
  const { t } = useTranslation(['imports', 'app', 'report-form', 'offices']);
  const wording = useCategoryWording();
  const dateText = useDateText();
  const officeName = useOfficeName();
  if (rows.length === 0) return null;

  const used = categories.filter(({ key }) => rows.some(({ category }) => category === key));
  const columns: Column[] = [
    ...used.flatMap(({ key, properties }) =>
      properties.map((property): Column => [
        wording.label(property),
        (row) =>
          row.category === key ? wording.value(property, row.properties[property.key]) : '',
      ]),
    ),
    [t('rows.date'), ({ occurredOn }) => dateText(occurredOn)],
    [t('rows.place'), ({ place }) => place.join(' / ')],
    [t('app:report.comment'), ({ comment }) => comment],
    [t('offices:office'), ({ officeId }) => officeId && officeName(officeId)],
    [t('report-form:form.keptAt'), ({ keptAt }) => keptAt],
    [
      t('rows.contact'),
      ({ contact }) =>
        [contact?.name, contact?.email, contact?.phone, contact?.otherPhone]
          .filter(Boolean)
          .join(', '),
    ],
    [t('rows.photos'), ({ photos }) => photos.join(', ')],
    [t('rows.reference'), ({ reference }) => reference],
    [
      t('rows.standing'),
      ({ direction, status }) =>
        `${t(`app:direction.${direction}`)} · ${t(`app:status.${status}`)}`,
    ],
    [t('reading.audience'), ({ audience }) => t(`app:audience.${audience}`)],
  ];
  const shown = columns.filter(([, valueOf]) => rows.some(valueOf));

  return (
    <Section title={t('rows.title')}>
      <ScrollingTable
        label={t('rows.title')}
        headers={[t('rows.row'), ...shown.map(([header]) => header)]}
        rows={rows.map((row) => [
          <span key="row">
            {row.row}{' '}
            {row.action !== 'added' && <Badge tone="neutral">{t(`counts.${row.action}`)}</Badge>}
          </span>,
          ...shown.map(([, valueOf]) => valueOf(row)),
        ])}
      />
    </Section>
  );
}
