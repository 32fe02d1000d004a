import { Button, Dialog } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface EndingButtonProps {
  ending: 'close' | 'withdraw' | 'reject' | 'revoke';
  /** Staff, who do this all day, are not asked twice. */
  asks: boolean;
  disabled: boolean;
  onEnd: () => void;
}

/** Ends a conversation, which nobody can undo. */
export function EndingButton({ ending, asks, disabled, onEnd }: EndingButtonProps): ReactNode {
  const { t } = useTranslation(['conversations', 'ui']);
  const [asking, setAsking] = useState(false);
  const dismiss = (): void => setAsking(false);
  const label = t(`ending.${ending}.button`);

  return (
    <>
      <Button
        variant={ending === 'reject' || ending === 'revoke' ? 'secondary' : 'quiet'}
        disabled={disabled}
        onClick={asks ? () => setAsking(true) : onEnd}
      >
        {label}
      </Button>
      {asking && (
        <Dialog
          title={t(`ending.${ending}.question`)}
          onClose={dismiss}
          actions={
            <>
              <Button variant="secondary" onClick={dismiss}>
                {t('ui:cancel')}
              </Button>
              <Button
                variant="danger"
                onClick={() => {
                  dismiss();
                  onEnd();
                }}
              >
                {label}
              </Button>
            </>
          }
        >
          <p>{t('ending.final')}</p>
        </Dialog>
      )}
    </>
  );
}
