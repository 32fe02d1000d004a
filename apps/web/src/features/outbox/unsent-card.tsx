import { ApiError, isProblem } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, ConfirmButton, Notice, useErrorText } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UnsentEntry } from '../offline/database.ts';
import { removeEntries, updateEntry } from '../offline/outbox-store.ts';
import { EntryCard } from './entry-card.tsx';
import { sendingQuery } from './queries.ts';

function isRepeat({ problem }: UnsentEntry): boolean {
  return problem !== undefined && isProblem(new ApiError(problem), 'idempotency_key_reused');
}

/** What the server said at the last try. */
export function Reason({ entry }: { entry: UnsentEntry }): ReactNode {
  const { t } = useTranslation('offline');
  const errorText = useErrorText();
  const { problem, state } = entry;
  if (!problem) return null;
  if (isRepeat(entry)) return <Notice tone="warning">{t('repeat')}</Notice>;

  const complaints = new Set(Object.values(problem.errors ?? {}).map(({ message }) => message));
  return (
    <Notice
      tone={state === 'refused' ? 'danger' : 'warning'}
      title={errorText(new ApiError(problem))}
    >
      {[...complaints].map((message) => (
        <p key={message}>{message}</p>
      ))}
      {state === 'waiting' && <p>{t('willRetry')}</p>}
    </Notice>
  );
}

function Remedy({ entry }: { entry: UnsentEntry }): ReactNode {
  const { t } = useTranslation('offline');
  function sendAsNew(): void {
    const fresh = { idempotencyKey: crypto.randomUUID(), mayHaveArrived: false };
    void updateEntry({ ...entry, ...fresh, state: 'waiting', problem: undefined });
  }

  return isRepeat(entry) ? (
    <Button size="small" variant="secondary" onClick={sendAsNew}>
      {t('sendAsNew')}
    </Button>
  ) : (
    <ButtonLink size="small" to={`/outbox?correct=${entry.id}`}>
      {t('correct.button')}
    </ButtonLink>
  );
}

export function UnsentCard({ entry }: { entry: UnsentEntry }): ReactNode {
  const { t } = useTranslation('offline');
  const { state, mayHaveArrived } = entry;
  if (useQuery(sendingQuery).data === entry.id) {
    return (
      <EntryCard entry={entry} standing="sending">
        {null}
      </EntryCard>
    );
  }

  const unconfirmed = mayHaveArrived && !isRepeat(entry);
  return (
    <EntryCard entry={entry} standing={unconfirmed && state === 'waiting' ? 'unconfirmed' : state}>
      <Reason entry={entry} />
      {unconfirmed && <p className="text-sm text-muted">{t('mayHaveArrived')}</p>}
      <div className="flex flex-wrap gap-2">
        {state === 'refused' && <Remedy entry={entry} />}
        <ConfirmButton
          label={t('discard.button')}
          question={t('discard.question')}
          done={t('removed')}
          run={() => removeEntries([entry])}
        >
          <p>{t('discard.means')}</p>
          {mayHaveArrived && <p>{t('discard.mayStay')}</p>}
        </ConfirmButton>
      </div>
    </EntryCard>
  );
}
