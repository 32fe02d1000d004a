import { ActionDialog, Button } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface EndingButtonProps {
  ending: 'close' | 'withdraw';
  /** Staff, who do this all day, are not asked twice. */
  asks: boolean;
  disabled: boolean;
  onEnd: () => void;
}

/** Ends a conversation, which nobody can undo. */
export function EndingButton({ ending, asks, disabled, onEnd }: EndingButtonProps): ReactNode {
  const { t } = useTranslation('conversations');
  const [asking, setAsking] = useState(false);
  const dismiss = (): void => setAsking(false);
  const label = t(`ending.${ending}.button`);

  return (
    <>
      <Button variant="quiet" disabled={disabled} onClick={asks ? () => setAsking(true) : onEnd}>
        {label}
      </Button>
      {asking && (
        <ActionDialog
          title={t(`ending.${ending}.question`)}
          action={label}
          destructive
          onSubmit={() => {
            dismiss();
            onEnd();
          }}
          onClose={dismiss}
        >
          <p>{t('ending.final')}</p>
        </ActionDialog>
      )}
    </>
  );
}
