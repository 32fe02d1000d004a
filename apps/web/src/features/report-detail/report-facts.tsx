import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { endedWell } from '@reunion/contracts/outcomes';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact } from '../reports/fact.tsx';
import { PropertyFacts } from '../reports/property-facts.tsx';

interface ReportFactsProps {
  report: ReportView;
  category: CategoryDefinition;
  /** Leaves out the rows that have no value, which are most in a guest's report. */
  onlyGiven?: boolean;
}

export function ReportFacts({ report, category, onlyGiven }: ReportFactsProps): ReactNode {
  const { t } = useTranslation();
  const { date } = useReportWording();
  const { placeLevels } = usePortal();
  const { contact, direction } = report;
  // A report keeps its levels when the portal comes to have fewer.
  const depth = Math.max(placeLevels.length, report.place.length);
  // Where a search for a person should start matters enough to show which levels are unknown.
  const place =
    report.subject === 'person' && direction === 'lost' && !onlyGiven
      ? Array.from({ length: depth }, (_, level) => report.place[level] || t('report.notGiven'))
      : report.place.filter(Boolean);
  const definitions = category.properties.filter(
    ({ key }) => !onlyGiven || key in report.properties,
  );

  return (
    <dl className="divide-y divide-line">
      <Fact label={t('report.reference')}>
        <span className="font-mono font-semibold">{report.reference}</span>
      </Fact>
      <PropertyFacts report={report} definitions={definitions} />
      <Fact label={t(`report.date.${direction}`)}>{date(report.occurredOn)}</Fact>
      {(place.length > 0 || !onlyGiven) && (
        <Fact label={t(`report.place.${direction}`)}>
          {place.join(', ') || t('report.notGiven')}
        </Fact>
      )}
      {(report.comment || !onlyGiven) && (
        <Fact label={t('report.comment')}>{report.comment || '-'}</Fact>
      )}
      <Fact label={t(`report.resolved.${direction}`)}>{t(endedWell(report) ? 'yes' : 'no')}</Fact>
      {contact?.name && (
        <Fact label={t('report.contactName')} visibility="staff">
          {contact.name}
        </Fact>
      )}
      {contact?.email ? (
        <Fact
          label={t('report.email')}
          visibility={contact.showEmail === false ? 'staff' : 'public'}
        >
          <a href={`mailto:${encodeURIComponent(contact.email)}`} className="link">
            {contact.email}
          </a>
        </Fact>
      ) : (
        !onlyGiven && (
          <Fact label={t('report.email')}>
            {t(report.canEdit ? 'report.notGiven' : 'report.emailHidden')}
          </Fact>
        )
      )}
      {(['phone', 'otherPhone'] as const).map(
        (part) =>
          contact?.[part] && (
            <Fact key={part} label={t(`report.${part}`)} visibility="staff">
              <a href={`tel:${contact[part]}`} className="link">
                {contact[part]}
              </a>
            </Fact>
          ),
      )}
    </dl>
  );
}
