import { ActionDialog, Button, toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, setupQuery } from './queries.ts';

export function ReplaceKey(): ReactNode {
  const { t } = useTranslation('kannel');
  const queryClient = useQueryClient();
  const [asking, setAsking] = useState(false);
  const replace = useMutation({
    mutationFn: () => client('POST /callback-keys'),
    // Also after a failure, since only the answer may have been lost.
    onSettled: () => queryClient.invalidateQueries({ queryKey: setupQuery.queryKey }),
    onSuccess() {
      setAsking(false);
      toast(t('key.done'));
    },
  });

  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setAsking(true)}>
        {t('key.replace')}
      </Button>
      {asking && (
        <ActionDialog
          title={t('key.question')}
          action={t('key.replace')}
          destructive
          busy={replace.isPending}
          error={replace.error}
          onSubmit={() => replace.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('key.consequence')}</p>
        </ActionDialog>
      )}
    </>
  );
}
