import { Button } from '@reunion/ui';
import { Flag } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';

const FlagDialog = lazy(() => import('./flag-dialog.tsx'));

export function FlagButton({ reportId }: { reportId: string }): ReactNode {
  const { t } = useTranslation('flags');
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Button
        variant="quiet"
        size="small"
        icon={Flag}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('title')}
      </Button>
      <Suspense>
        {open && <FlagDialog reportId={reportId} onClose={() => setOpen(false)} />}
      </Suspense>
    </div>
  );
}
