import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function DemoNote(): ReactNode {
  const { t } = useTranslation();
  return (
    usePortal().demo && (
      <p className="bg-warning-soft px-4 py-1.5 text-center text-[0.8125rem] text-warning">
        {t('shell.demo')}
      </p>
    )
  );
}
