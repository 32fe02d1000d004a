import { ButtonLink, ConfirmButton, CopyField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SentEntry } from '../offline/database.ts';
import { removeEntries } from '../offline/outbox-store.ts';
import { guestPath } from '../report-form/guest-link.ts';
import { EntryCard } from './entry-card.tsx';

export function SentCard({ entry }: { entry: SentEntry }): ReactNode {
  const { t } = useTranslation('offline');
  const { id, reference, accessKey, pending } = entry.receipt;
  const path = accessKey ? guestPath({ id, accessKey }) : `/reports/${id}`;
  return (
    <EntryCard entry={entry} standing="sent">
      <p>
        {t('reference')}{' '}
        <strong className="font-mono text-lg text-accent-deep select-all">{reference}</strong>
      </p>
      {pending && <p className="text-sm text-muted">{t('pending')}</p>}
      {accessKey && (
        <CopyField
          label={t('link.title')}
          hint={t('link.hint')}
          value={window.location.origin + path}
          action={t('link.copy')}
        />
      )}
      <div className="flex flex-wrap gap-2">
        <ButtonLink to={path} size="small" variant="secondary">
          {t('open')}
        </ButtonLink>
        {accessKey && (
          <ConfirmButton
            label={t('link.remove')}
            question={t('link.question')}
            done={t('removed')}
            run={() => removeEntries([entry])}
          >
            <p>{t('link.means')}</p>
          </ConfirmButton>
        )}
      </div>
    </EntryCard>
  );
}
