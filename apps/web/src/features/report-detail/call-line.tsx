import type { ReportView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CallButtons } from '../contact/call-buttons.tsx';
import { telLink } from '../contact/contact-links.ts';
import { useEmergencyNumbers } from '../contact/use-emergency-numbers.ts';

/** The way to answer a notice by phone, which needs no form and no script. */
export function CallLine({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { phone } = usePortal().contact;
  const emergency = useEmergencyNumbers();
  const isMissing = report.subject === 'person' && report.direction === 'lost';
  return (
    <>
      {phone && (
        <p>
          {t('notice.call', { reference: report.reference })}{' '}
          <a href={telLink(phone)} className="inline-block link">
            {phone}
          </a>
        </p>
      )}
      {isMissing && emergency.length > 0 && (
        <>
          <p>{t('notice.danger')}</p>
          <CallButtons numbers={emergency} />
        </>
      )}
    </>
  );
}
