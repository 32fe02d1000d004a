import type {
  Audience,
  CategoryDefinition,
  PropertyDefinition,
  PropertyValue,
  ReportView,
} from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PrivacyNote } from '../reports/privacy-note.tsx';

interface FactProps {
  label: string;
  visibility?: Audience;
  children: ReactNode;
}

function Fact({ label, visibility = 'public', children }: FactProps): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-4 py-3 dense:py-2">
      <dt className="text-muted">{label}</dt>
      <dd className="whitespace-pre-line">
        {children}
        {visibility !== 'public' && <PrivacyNote audience={visibility} />}
      </dd>
    </div>
  );
}

interface ReportFactsProps {
  report: ReportView;
  category: CategoryDefinition;
}

export function ReportFacts({ report, category }: ReportFactsProps): ReactNode {
  const { t } = useTranslation();
  const { date } = useReportWording();
  const { contact, direction } = report;

  function written({ type }: PropertyDefinition, value: PropertyValue): string {
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (Array.isArray(value)) return value.join(', ');
    return type === 'date' ? date(String(value)) : String(value);
  }

  return (
    <dl className="divide-y divide-line card px-4 py-1 sm:px-6">
      <Fact label={t('report.reference')}>
        <span className="font-mono font-semibold">{report.reference}</span>
      </Fact>
      {category.properties.map((definition) => {
        const value = report.properties[definition.key];
        return (
          value !== undefined && (
            <Fact key={definition.key} label={definition.label} visibility={definition.visibility}>
              {written(definition, value)}
            </Fact>
          )
        );
      })}
      <Fact label={t(`report.date.${direction}`)}>{date(report.occurredOn)}</Fact>
      <Fact label={t(`report.place.${direction}`)}>
        {report.place.filter(Boolean).join(', ') || t('report.notGiven')}
      </Fact>
      <Fact label={t('report.comment')}>{report.comment || '-'}</Fact>
      {contact?.name && (
        <Fact label={t('report.contactName')} visibility="staff">
          {contact.name}
        </Fact>
      )}
      {contact?.email && (
        <Fact
          label={t('account.email')}
          visibility={contact.showEmail === false ? 'staff' : 'public'}
        >
          <a href={`mailto:${encodeURIComponent(contact.email)}`} className="link">
            {contact.email}
          </a>
        </Fact>
      )}
      {contact?.phone && (
        <Fact label={t('report.phone')} visibility="staff">
          <a href={`tel:${contact.phone}`} className="link">
            {contact.phone}
          </a>
        </Fact>
      )}
    </dl>
  );
}
