import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, ConfirmButton, EmptyState, Notice } from '@reunion/ui';
import { useQueryClient } from '@tanstack/react-query';
import { Inbox, Plus, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { leadingTo } from '../accounts/destination.ts';
import { useIsOffline } from '../offline/connection.ts';
import type { OutboxEntry } from '../offline/database.ts';
import { isShownTo, isUnconfirmed, removeEntries } from '../offline/outbox-store.ts';
import { EmergencyNumbers } from '../report-form/emergency-numbers.tsx';
import { sendNow } from './sender.ts';
import { SentCard } from './sent-card.tsx';
import { UnsentCard } from './unsent-card.tsx';

/** Only how many there are: what they say is for their writer. */
function HeldForOthers({ entries }: { entries: OutboxEntry[] }): ReactNode {
  const { t } = useTranslation(['offline', 'app']);
  const { user } = useViewer();
  const count = entries.length;
  return (
    <Notice tone="warning">
      <p>{t('held', { count })}</p>
      <div className="flex flex-wrap gap-2">
        {!user && (
          <ButtonLink size="small" to={leadingTo('/signin', '/outbox')}>
            {t('app:nav.signIn')}
          </ButtonLink>
        )}
        <ConfirmButton
          label={t('discardHeld.button', { count })}
          question={t('discardHeld.question', { count })}
          done={t('removed')}
          run={() => removeEntries(entries)}
        >
          <p>{t('discardHeld.means')}</p>
        </ConfirmButton>
      </div>
    </Notice>
  );
}

export function OutboxList({ all }: { all: OutboxEntry[] }): ReactNode {
  const { t } = useTranslation('offline');
  const queryClient = useQueryClient();
  const { user } = useViewer();
  const offline = useIsOffline();
  const form: unknown = useLocation().state?.form;

  const entries = all.filter((entry) => isShownTo(user?.id, entry)).toReversed();
  const held = all.filter((entry) => entry.state !== 'sent' && !entries.includes(entry));
  const unsent = entries.filter((entry) => entry.state !== 'sent');
  const sent = entries.filter((entry) => entry.state === 'sent');
  const ownSent = sent.filter(({ ownerId }) => ownerId !== null);
  const missing = unsent.filter((one) => one.subject === 'person' && one.direction === 'lost');
  const waits = unsent.some(({ state }) => state === 'waiting');

  return (
    <div className="space-y-4">
      {missing.length > 0 && (
        <>
          <Notice
            tone="danger"
            title={t(missing.every(isUnconfirmed) ? 'missing.unsure' : 'missing.title')}
          >
            {t('missing.text')}
          </Notice>
          <EmergencyNumbers />
        </>
      )}
      {waits && <Notice>{t('waiting')}</Notice>}
      {held.length > 0 && <HeldForOthers entries={held} />}
      {entries.length + held.length === 0 && (
        <EmptyState icon={Inbox} title={t('empty.title')} description={t('empty.text')} />
      )}
      <div className="grid gap-3 sm:flex">
        <ButtonLink to={typeof form === 'string' ? form : '/post'} icon={Plus}>
          {t(entries.length > 0 ? 'writeAnother' : 'write')}
        </ButtonLink>
        {waits && !offline && (
          <Button variant="secondary" icon={Send} onClick={() => sendNow(queryClient)}>
            {t('sendNow')}
          </Button>
        )}
        {ownSent.length > 0 && (
          <Button variant="secondary" onClick={() => void removeEntries(ownSent)}>
            {t('clearSent')}
          </Button>
        )}
      </div>
      {entries.length > 0 && (
        <ul aria-label={t('title')} className="space-y-4">
          {unsent.map((entry) => (
            <UnsentCard key={entry.id} entry={entry} />
          ))}
          {sent.map((entry) => (
            <SentCard key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
    </div>
  );
}
