import { Button, EmptyState, Skeleton } from '@reunion/ui';
import { CloudOff, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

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

export interface FailureTexts {
  title: string;
  description?: string;
}

export function TableFailure({
  onRetry,
  ...texts
}: FailureTexts & { onRetry: () => void }): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} {...texts}>
        <Button variant="secondary" icon={RotateCcw} onClick={() => onRetry()}>
          {t('tryAgain')}
        </Button>
      </EmptyState>
    </div>
  );
}
