import type { ReportView } from '@reunion/contracts';
import { endedWell } from '@reunion/contracts/outcomes';
import { useDateText, useReportWording } from '@reunion/ui';
import type { Column } from '@reunion/ui/table';
import { useTranslation } from 'react-i18next';
import type adminTexts from '../../locales/en/admin.ts';
import { useOfficeName, useOffices } from '../offices/use-offices.ts';
import { Clipped, PhotoCell, ReportLink, StatusCell } from './report-cells.tsx';
import { type ReportScreen, SCOPES } from './screens.ts';
import { usePropertyColumns } from './use-property-columns.tsx';

type ReportColumn = Column<ReportView>;
type Heading = keyof typeof adminTexts.columns;

/** The books still have it on the shelf that it was sent from. */
function isAway({ transferId, dueOn }: ReportView): boolean {
  return Boolean(transferId && dueOn);
}

export function useReportColumns(screen: ReportScreen): ReportColumn[] {
  const { t } = useTranslation(['admin', 'offices']);
  const [offices, officeName] = [useOffices(), useOfficeName()];
  const dateText = useDateText('short');
  const { where } = useReportWording();
  const { kindOf, valueOf, fit } = usePropertyColumns(screen);

  const column = (heading: Heading, rest: Omit<ReportColumn, 'heading'>): ReportColumn => ({
    heading: t(`columns.${heading}`),
    ...rest,
  });
  const text = (
    heading: Heading,
    read: (report: ReportView) => string,
    sort?: string,
  ): ReportColumn => column(heading, { sort, cell: (report) => <Clipped text={read(report)} /> });
  const property = (key: Heading): ReportColumn =>
    text(key, (report) => valueOf(report, key), `properties.${key}`);
  const name = (heading: Heading, key: string): ReportColumn =>
    column(heading, {
      sort: `properties.${key}`,
      onCard: 'name',
      cell: (report) => <ReportLink report={report} text={valueOf(report, key)} />,
    });
  const photo = (fallback?: string): ReportColumn =>
    column('photo', {
      onCard: 'picture',
      className: 'w-12',
      cell: (report) => <PhotoCell report={report} fallback={fallback} />,
    });
  const date = (heading: Heading): ReportColumn =>
    column(heading, {
      sort: 'occurredOn',
      className: 'whitespace-nowrap',
      cell: ({ occurredOn }) => dateText(occurredOn),
    });
  const email = column('email', {
    sort: 'email',
    cell: ({ contact }) => (
      <span title={contact?.email} className="block in-[table]:max-w-32 in-[table]:truncate">
        {contact?.email || '-'}
      </span>
    ),
  });
  const fullPlace = (heading: Heading): ReportColumn => ({
    ...text(heading, ({ place }) => place.filter(Boolean).join(', '), 'place'),
    className: 'w-44',
  });
  const resolved = (heading: Heading): ReportColumn =>
    text(heading, (report) => t(endedWell(report) ? 'reports.yes' : 'reports.no'));

  const comment = text('comment', (report) => report.comment);
  const keptAt = text('keptAt', (report) => (isAway(report) ? '' : (report.keptAt ?? '')));
  const status = column('status', { sort: 'status', cell: (row) => <StatusCell report={row} /> });
  const summary = (title: ReportColumn, ...more: ReportColumn[]): ReportColumn[] => [
    photo(),
    title,
    text('kind', kindOf),
    column('reference', {
      sort: 'reference',
      cell: ({ reference }) => <span className="font-mono whitespace-nowrap">{reference}</span>,
    }),
    date('date'),
    text('place', where, 'place'),
    ...more,
    status,
  ];
  const anyReport = summary(
    column('report', { onCard: 'name', cell: (report) => <ReportLink report={report} /> }),
  );

  const columns: Record<ReportScreen, ReportColumn[]> = {
    all: anyReport,
    review: anyReport,
    items: summary(name('item', 'title'), keptAt),
    lostDocuments: [
      email,
      property('documentType'),
      name('nameOnDocument', 'nameOnDocument'),
      property('placeOfIssue'),
      date('dateLost'),
      fullPlace('whereLost'),
      comment,
      status,
    ],
    foundDocuments: [
      photo(t('reports.noPhoto')),
      property('documentType'),
      name('nameOnDocument', 'nameOnDocument'),
      property('placeOfIssue'),
      date('foundDate'),
      keptAt,
      resolved('returned'),
      status,
    ],
    lostPersons: [
      photo(t('reports.noPhoto')),
      name('firstName', 'firstName'),
      { ...property('lastName'), onCard: 'name' },
      property('race'),
      property('countryOfOrigin'),
      property('age'),
      date('missingSince'),
      fullPlace('lastSeen'),
      comment,
      resolved('found'),
      status,
    ],
    foundPersons: [
      photo(t('reports.noPhoto')),
      email,
      name('firstName', 'firstName'),
      { ...property('lastName'), onCard: 'name' },
      property('race'),
      property('countryOfOrigin'),
      property('age'),
      comment,
      status,
    ],
  };
  const office: ReportColumn = {
    heading: t('offices:office'),
    cell(report) {
      const holder = report.officeId ? officeName(report.officeId) : '';
      return <Clipped text={isAway(report) ? t('offices:away') : holder} />;
    },
  };
  const shown = fit(columns[screen]);
  if (offices.length === 0 || SCOPES[screen].subject === 'person') return shown;
  return shown.toSpliced(shown.indexOf(shown.includes(keptAt) ? keptAt : status), 0, office);
}
