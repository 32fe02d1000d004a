import { Button, Dialog, ErrorNotice } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useRejectMatch } from './queries.ts';

/** Asks first, since only staff can bring a rejected match back. */
export function NotMineButton({ matchId }: { matchId: string }): ReactNode {
  const { t } = useTranslation(['matches', 'ui']);
  const [asking, setAsking] = useState(false);
  const reject = useRejectMatch(matchId);
  const dismiss = (): void => setAsking(false);

  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('notMine.button')}
      </Button>
      {asking && (
        <Dialog
          title={t('notMine.question')}
          onClose={dismiss}
          actions={
            <>
              <Button variant="secondary" onClick={dismiss}>
                {t('ui:cancel')}
              </Button>
              <Button busy={reject.isPending} onClick={() => reject.mutate()}>
                {t('notMine.button')}
              </Button>
            </>
          }
        >
          <p>{t('notMine.text')}</p>
          <ErrorNotice error={reject.error} />
        </Dialog>
      )}
    </>
  );
}
