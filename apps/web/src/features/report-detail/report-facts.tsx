import type {
  Audience,
  CategoryDefinition,
  PropertyDefinition,
  PropertyValue,
  ReportView,
} from '@reunion/contracts';
import { endedWell } from '@reunion/contracts/outcomes';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useLabelText, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PrivacyNote } from '../reports/privacy-note.tsx';

/** A reader looks for these, so their absence is stated. Other empty properties are left out. */
const ALWAYS_LISTED = new Set([
  'age',
  'race',
  'countryOfOrigin',
  'documentType',
  'nameOnDocument',
  'placeOfIssue',
]);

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
  const labelText = useLabelText();
  const { placeLevels } = usePortal();
  const { contact, direction } = report;
  // Where a search for a person should start matters enough to show which levels are unknown.
  const place =
    report.subject === 'person' && direction === 'lost'
      ? placeLevels.map((_, level) => report.place[level] || t('report.notGiven'))
      : report.place.filter(Boolean);

  function written({ type }: PropertyDefinition, value: PropertyValue | undefined): string {
    if (value === undefined) return t('report.notGiven');
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (Array.isArray(value)) return value.map(labelText).join(', ');
    if (type === 'select') return labelText(String(value));
    return type === 'date' ? date(String(value)) : String(value);
  }

  return (
    <dl className="divide-y divide-line">
      <Fact label={t('report.reference')}>
        <span className="font-mono font-semibold">{report.reference}</span>
      </Fact>
      {category.properties.map((definition) => {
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
      })}
      <Fact label={t(`report.date.${direction}`)}>{date(report.occurredOn)}</Fact>
      <Fact label={t(`report.place.${direction}`)}>{place.join(', ') || t('report.notGiven')}</Fact>
      <Fact label={t('report.comment')}>{report.comment || '-'}</Fact>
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
        <Fact label={t('report.email')}>
          {t(report.canEdit ? 'report.notGiven' : 'report.emailHidden')}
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
