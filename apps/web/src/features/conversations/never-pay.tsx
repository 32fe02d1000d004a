import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Stands wherever messages are read or written. */
export function NeverPay(): ReactNode {
  const { t } = useTranslation('conversations');
  return (
    <p className="flex gap-2.5 rounded-xl bg-warning-soft p-3 text-sm dense:p-2">
      <ShieldAlert className="size-5 shrink-0 text-warning" />
      <span>
        <strong>{t('neverPay.title')}</strong> {t('neverPay.text')}
      </span>
    </p>
  );
}
