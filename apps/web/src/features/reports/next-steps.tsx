import type { ReportView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Notice } from '@reunion/ui';
import { type ReactNode, Suspense, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { CallButtons } from '../contact/call-buttons.tsx';
import { useEmergencyNumbers } from '../contact/use-emergency-numbers.ts';
import { Slot } from '../plugins/slot.tsx';
import { ShareButtons } from './share-buttons.tsx';

function Step({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-2">
      <p>{text}</p>
      {children}
    </div>
  );
}

/** It stays true once someone has taken the case, of which a reporter is not told. */
function UrgentNotice(): ReactNode {
  const { t } = useTranslation('standing');
  return <Notice title={t('urgent.title')}>{t('urgent.text')}</Notice>;
}

/** What a family can do, now that a missing person is reported. Nothing for any other report. */
export function NextSteps({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { contact, private: isPrivate } = usePortal();
  const emergency = useEmergencyNumbers();
  const titleId = useId();
  const { subject, direction, status, audience } = report;
  if (subject !== 'person' || direction !== 'lost') return null;

  const desk = contact.phone ? [{ service: t('nextSteps.staff'), number: contact.phone }] : [];
  const numbers = [...emergency, ...desk];
  const forEveryone = audience === 'public' && !isPrivate;
  return (
    <section aria-labelledby={titleId} className="space-y-4 card p-4 sm:p-6">
      <h2 id={titleId} className="text-xl heading">
        {t('nextSteps.title')}
      </h2>
      <Step text={t('nextSteps.call')}>
        {numbers.length > 0 && <CallButtons numbers={numbers} />}
      </Step>
      <Suspense>{report.urgent && <UrgentNotice />}</Suspense>
      {forEveryone && (
        <Step text={t(status === 'open' ? 'nextSteps.share' : 'nextSteps.shareLater')}>
          <ShareButtons report={report} />
        </Step>
      )}
      <Slot name="report.nextSteps" report={report} />
    </section>
  );
}
