import type { ReportView } from '@reunion/contracts';
import { Button, IconButton } from '@reunion/ui';
import { Mail } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';

const MessageDialog = lazy(() => import('../contact/message-dialog.tsx'));

interface MessageButtonProps {
  report: ReportView;
  /** Shows the icon alone, where there is no room for the words. */
  compact?: boolean;
}

/** Reaches a reporter through the portal's staff, so that neither side gives away an address. */
export function MessageButton({ report, compact }: MessageButtonProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const button = { icon: Mail, 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  const label = t('report.write');
  return (
    <>
      {compact ? (
        <IconButton {...button} label={label} title={label} className="border border-accent-mist" />
      ) : (
        <Button {...button}>{label}</Button>
      )}
      <Suspense>
        {open && <MessageDialog report={report} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
