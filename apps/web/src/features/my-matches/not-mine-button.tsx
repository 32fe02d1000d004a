import { ActionDialog, Button } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useRejectMatch } from './queries.ts';

/** Asks first, since only staff can bring a rejected match back. */
export function NotMineButton({ matchId }: { matchId: string }): ReactNode {
  const { t } = useTranslation('matches');
  const [asking, setAsking] = useState(false);
  const reject = useRejectMatch(matchId);
  const dismiss = (): void => setAsking(false);

  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('notMine.button')}
      </Button>
      {asking && (
        <ActionDialog
          title={t('notMine.question')}
          action={t('notMine.button')}
          busy={reject.isPending}
          error={reject.error}
          onSubmit={() => reject.mutate()}
          onClose={dismiss}
        >
          <p>{t('notMine.text')}</p>
        </ActionDialog>
      )}
    </>
  );
}
