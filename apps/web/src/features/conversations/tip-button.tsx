import type { ReportView } from '@reunion/contracts';
import { Button, IconButton } from '@reunion/ui';
import { MessageSquare } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { purposeOfTip } from './tip-purpose.ts';

const TipDialog = lazy(() => import('./tip-dialog.tsx'));
const SightingDialog = lazy(() => import('./sighting-dialog.tsx'));

interface TipButtonProps {
  report: ReportView;
  /** Shows the icon alone, where there is no room for the words. */
  compact?: boolean;
}

export function TipButton({ report, compact }: TipButtonProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const purpose = purposeOfTip(report);
  const Dialog = purpose === 'seen' ? SightingDialog : TipDialog;
  const label = t(`tip.${purpose}`);
  const button = {
    icon: MessageSquare,
    'aria-haspopup': 'dialog',
    onClick: () => setOpen(true),
  } as const;
  return (
    <>
      {compact ? (
        <IconButton {...button} label={label} title={label} className="border border-accent-mist" />
      ) : (
        <Button {...button} variant={purpose === 'ask' ? 'secondary' : 'primary'}>
          {label}
        </Button>
      )}
      <Suspense>{open && <Dialog report={report} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
