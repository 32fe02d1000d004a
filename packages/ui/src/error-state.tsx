import { CloudOff, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { useErrorText } from './error-text.ts';
import { Notice } from './notice.tsx';

interface ErrorStateProps {
  error: unknown;
  title?: string;
  onRetry: () => void;
}

/** Stands in for content that could not be loaded. */
export function ErrorState({ error, title, onRetry }: ErrorStateProps): ReactNode {
  const { t } = useTranslation('ui');
  const errorText = useErrorText();
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title={title ?? t('fetchFailed')} description={errorText(error)}>
        <Button variant="secondary" icon={RotateCcw} onClick={() => onRetry()}>
          {t('tryAgain')}
        </Button>
      </EmptyState>
    </div>
  );
}

/** Says why an action failed. Renders nothing while there is no error. */
export function ErrorNotice({ error, title }: { error: Error | null; title?: string }): ReactNode {
  const errorText = useErrorText();
  return (
    error && (
      <Notice tone="danger" title={title}>
        {errorText(error)}
      </Notice>
    )
  );
}
