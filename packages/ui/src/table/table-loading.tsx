import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Skeleton } from '../loading.tsx';

export function TableLoading(): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <output className="block space-y-2 card rounded-xl p-3">
      <span className="block text-sm text-muted">{t('loading')}</span>
      {Array.from({ length: 5 }, (_, index) => (
        <Skeleton key={index} className="h-9" />
      ))}
    </output>
  );
}
