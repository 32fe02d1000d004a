import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CallButtons } from '../contact/call-buttons.tsx';
import { useEmergencyNumbers } from '../contact/use-emergency-numbers.ts';

export function EmergencyNumbers(): ReactNode {
  const { t } = useTranslation('report-form');
  const numbers = useEmergencyNumbers();
  if (numbers.length === 0) return null;

  return (
    <aside
      aria-label={t('emergency.title')}
      className="rounded-2xl bg-warning-soft p-4 sm:px-7 sm:py-5"
    >
      <p className="font-semibold">{t('emergency.title')}</p>
      <p className="mb-3">{t('emergency.text')}</p>
      <CallButtons numbers={numbers} />
    </aside>
  );
}
