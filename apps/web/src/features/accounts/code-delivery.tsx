import type { PendingCodeView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pendingCodeQuery } from './pending-code.ts';

const ASK_EVERY_MS = 5000;
/** People pay for their data, and most failures are known within a minute. */
const MOST_ASKS = 12;

function useTextFailed(pending: PendingCodeView): boolean {
  const { data } = useQuery({
    ...pendingCodeQuery,
    // Each text has an expiry of its own, and is watched afresh.
    queryKey: [...pendingCodeQuery.queryKey, pending.expiresAt],
    initialData: pending,
    enabled: pending.phone !== '',
    retry: false,
    refetchInterval: ({ state }) =>
      !state.data?.textFailed &&
      state.dataUpdateCount + state.errorUpdateCount < MOST_ASKS &&
      ASK_EVERY_MS,
  });
  return data.textFailed;
}

/** Says so if the code is not on its way to a real inbox or phone. */
export function CodeDelivery({ pending }: { pending: PendingCodeView }): ReactNode {
  const { t } = useTranslation('accounts');
  if (useTextFailed(pending)) {
    return (
      <Notice tone="warning" title={t('code.textFailedTitle')}>
        {t('code.textFailed')}
      </Notice>
    );
  }

  const kind = pending.phone ? 'textFolder' : 'mailFolder';
  return (
    pending[kind] && (
      <Notice title={t(`code.${kind}Title`)}>
        <p>{t(`code.${kind}`)}</p>
        <code className="block text-sm break-all">{pending[kind]}</code>
      </Notice>
    )
  );
}
