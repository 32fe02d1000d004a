import { usePortal, viewerQuery } from '@reunion/plugin-sdk/web';
import { classes } from '@reunion/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { CircleCheck, CloudOff, Send } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router-dom';
import { useIsOffline } from '../offline/connection.ts';
import { type OutboxEntry, withDatabase } from '../offline/database.ts';
import { forgetForms, keepForms } from '../offline/kept-forms.ts';
import { isShownTo, isUnconfirmed, onOutboxChange } from '../offline/outbox-store.ts';
import { entriesQuery } from './queries.ts';
import { startSending } from './sender.ts';

interface StripProps {
  offline: boolean;
  entries: OutboxEntry[];
}

function Strip({ offline, entries }: StripProps): ReactNode {
  const { t } = useTranslation();
  const unsent = entries.filter(({ state }) => state !== 'sent').length;
  const unconfirmed = entries.filter(isUnconfirmed).length;
  const counts = [
    unsent > unconfirmed && t('offline.unsent', { count: unsent - unconfirmed }),
    unconfirmed > 0 && t('offline.unconfirmed', { count: unconfirmed }),
    unsent === 0 && t('offline.sent', { count: entries.length }),
  ];
  const allSent = !offline && unsent === 0;
  const Icon = offline ? CloudOff : allSent ? CircleCheck : Send;
  return (
    <aside
      aria-label={t('offline.label')}
      className={classes('text-sm text-white print:hidden', allSent ? 'bg-success' : 'bg-ink')}
    >
      <output className="flex min-h-11 items-center gap-2.5 px-4 py-2 sm:justify-center">
        <Icon className="size-4 shrink-0" />
        <span>
          {offline && <strong className="mr-1">{t('offline.now')} </strong>}
          {entries.length > 0 ? (
            <Link to="/outbox" className="-my-3 inline-block py-3 underline underline-offset-4">
              {counts.filter(Boolean).join(', ')}
            </Link>
          ) : (
            t('offline.canWrite')
          )}
        </span>
      </output>
    </aside>
  );
}

/** Above every page. It sends the outbox, and says when the app is offline or has news of it. */
export function OutboxStatus(): ReactNode {
  const queryClient = useQueryClient();
  const offline = useIsOffline();
  const user = useQuery(viewerQuery).data?.user;
  const userId = user?.id;
  const shutOut = usePortal().private && user === null;
  const { data: all = [] } = useQuery(entriesQuery);
  const onOutbox = useMatch('/outbox/*');

  useEffect(
    () => onOutboxChange(() => void queryClient.invalidateQueries(entriesQuery)),
    [queryClient],
  );
  // A sign-in may free reports that waited for it, and opens a private portal's forms.
  useEffect(() => {
    if (shutOut) forgetForms().then(keepForms, () => {});
    else void keepForms();
    return startSending(queryClient);
  }, [queryClient, userId, shutOut]);
  useEffect(() => {
    if (user === undefined) return;
    withDatabase((database) => database.put('viewer', user, 'latest')).catch(() => {});
  }, [user]);

  if (onOutbox) return offline && <Strip offline entries={[]} />;
  // Someone whose sign-in has ended must learn that their reports wait for it.
  const entries = all.filter(
    (entry) => isShownTo(userId, entry) || (user === null && entry.state !== 'sent'),
  );
  return (offline || entries.length > 0) && <Strip offline={offline} entries={entries} />;
}
