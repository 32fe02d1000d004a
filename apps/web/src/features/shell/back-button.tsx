import { Button } from '@reunion/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGoBack } from './use-go-back.ts';

export function BackButton({ fallback }: { fallback: string }): ReactNode {
  const { t } = useTranslation();
  const goBack = useGoBack(fallback);
  return (
    <Button
      variant="quiet"
      size="small"
      icon={ArrowLeft}
      className="-mt-3 mb-3 -ml-3"
      onClick={goBack}
    >
      {t('back')}
    </Button>
  );
}
