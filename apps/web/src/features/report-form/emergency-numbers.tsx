import { usePortal } from '@reunion/plugin-sdk/web';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function EmergencyNumbers(): ReactNode {
  const { t } = useTranslation('report-form');
  const { emergencyNumbers } = usePortal();
  if (emergencyNumbers.length === 0) return null;

  return (
    <aside
      aria-label={t('emergency.title')}
      className="rounded-2xl bg-warning-soft p-4 sm:px-7 sm:py-5"
    >
      <p className="font-semibold">{t('emergency.title')}</p>
      <p>{t('emergency.text')}</p>
      <ul className="mt-3 flex flex-wrap gap-2">
        {emergencyNumbers.map(({ service, number }) => (
          <li key={`${service} ${number}`} className="max-sm:grow">
            <a
              href={`tel:${number.replaceAll(' ', '')}`}
              className="flex min-h-12 items-center justify-center gap-2 rounded-xl border border-warning bg-white px-3 text-warning hover:bg-paper"
            >
              <Phone className="size-4 shrink-0" />
              {service === 'police' || service === 'child-helpline'
                ? t(`emergency.services.${service}`)
                : service}{' '}
              <strong>{number}</strong>
            </a>
          </li>
        ))}
      </ul>
    </aside>
  );
}
