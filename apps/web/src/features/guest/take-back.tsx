import { api, isProblem } from '@reunion/plugin-sdk/web';
import { ActionDialog, Button } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface TakeBackProps {
  id: string;
  linkKey: string;
  onDone: () => void;
  /** The page is behind: the report has gone, or is no longer the guest's to take back. */
  onOutdated: () => void;
}

export function TakeBack({ id, linkKey, onDone, onOutdated }: TakeBackProps): ReactNode {
  const { t } = useTranslation('guest');
  const [asking, setAsking] = useState(false);
  const removal = useMutation({
    mutationFn: () =>
      api('DELETE /guest-reports/:id', { params: { id }, headers: { 'access-key': linkKey } }),
    onSuccess: onDone,
    onError: (error) => isProblem(error, 'not_found', 'forbidden') && onOutdated(),
  });

  return (
    <>
      <Button
        variant="secondary"
        icon={Trash2}
        aria-haspopup="dialog"
        onClick={() => {
          removal.reset();
          setAsking(true);
        }}
      >
        {t('takeBack.button')}
      </Button>
      {asking && (
        <ActionDialog
          title={t('takeBack.question')}
          action={t('takeBack.action')}
          destructive
          busy={removal.isPending}
          error={removal.error}
          onSubmit={() => removal.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('takeBack.means')}</p>
        </ActionDialog>
      )}
    </>
  );
}
