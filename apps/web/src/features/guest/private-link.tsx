import { Button, CopyField } from '@reunion/ui';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PrivateLink({ path }: { path: string }): ReactNode {
  const { t } = useTranslation('guest');
  const url = window.location.origin + path;
  return (
    <div className="space-y-2 card p-4 sm:p-6">
      <CopyField
        label={t('link.title')}
        hint={t('link.hint')}
        value={url}
        action={t('link.copy')}
      />
      {typeof navigator.share === 'function' && (
        <Button
          variant="secondary"
          size="small"
          icon={Share2}
          // It also fails when it is cancelled, and the link is above to copy.
          onClick={() => navigator.share({ url }).catch(() => {})}
        >
          {t('link.share')}
        </Button>
      )}
    </div>
  );
}
