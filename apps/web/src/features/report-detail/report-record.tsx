import type { ReportView } from '@reunion/contracts';
import { endedWell } from '@reunion/contracts/outcomes';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mailLink, telLink } from '../contact/contact-links.ts';
import { Fact } from '../reports/fact.tsx';
import { endedOtherwise } from '../reports/vocabulary.ts';

/** The small print of a notice: its reference, how it stands, and whom to reach. */
export function ReportRecord({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['app', 'standing']);
  const { contact, subject, direction, condition, facility, consent } = report;
  const ending =
    subject === 'person' && direction === 'found'
      ? 'outcome.reunited'
      : (`report.resolved.${direction}` as const);

  return (
    <dl className="divide-y divide-line">
      <Fact label={t('report.reference')}>
        <span className="font-mono font-semibold">{report.reference}</span>
      </Fact>
      {!endedOtherwise(report) && (
        <Fact label={t(ending)}>{t(endedWell(report) ? 'yes' : 'no')}</Fact>
      )}
      {condition && (
        <Fact label={t('standing:record.condition')} visibility="staff">
          {t(`standing:condition.${condition}`)}
        </Fact>
      )}
      {facility && (
        <Fact label={t('standing:record.facility')} visibility="staff">
          {facility}
        </Fact>
      )}
      {consent && (
        <Fact label={t('standing:record.consent')} visibility="staff">
          {consent.name} ({consent.relationship})
        </Fact>
      )}
      {contact?.name && (
        <Fact label={t('report.contactName')} visibility="staff">
          {contact.name}
        </Fact>
      )}
      {contact?.email && (
        <Fact
          label={t('report.email')}
          visibility={contact.showEmail === false ? 'staff' : 'public'}
        >
          <a href={mailLink(contact.email)} className="link">
            {contact.email}
          </a>
        </Fact>
      )}
      {(['phone', 'otherPhone'] as const).map(
        (part) =>
          contact?.[part] && (
            <Fact key={part} label={t(`report.${part}`)} visibility="staff">
              <a href={telLink(contact[part])} className="link">
                {contact[part]}
              </a>
            </Fact>
          ),
      )}
    </dl>
  );
}
