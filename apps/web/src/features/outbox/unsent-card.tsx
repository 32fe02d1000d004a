import { Button, ButtonLink, ConfirmButton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UnsentEntry } from '../offline/database.ts';
import { isUnconfirmed, removeEntries, updateEntry } from '../offline/outbox-store.ts';
import { EntryCard } from './entry-card.tsx';
import { sendingQuery } from './queries.ts';
import { isRepeat, Reason } from './reason.tsx';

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

  const unconfirmed = isUnconfirmed(entry);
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
