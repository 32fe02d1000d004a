import type { NotificationView } from '@reunion/contracts';
import { classes } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useTimeText } from '../shell/use-time-text.ts';

function destinationOf({ kind, report }: NotificationView): string | null {
  if (kind === 'message-received') return '/messages';
  if (kind === 'message-forwarded') return '/dash';
  return report && `/reports/${report.id}`;
}

interface NotificationEntryProps {
  notification: NotificationView;
  onFollow: () => void;
}

export function NotificationEntry({ notification, onFollow }: NotificationEntryProps): ReactNode {
  const { t } = useTranslation('notifications');
  const timeText = useTimeText();
  const { message, unread, createdAt } = notification;
  const destination = destinationOf(notification);

  return (
    <li className="relative flex gap-2.5 px-4 py-2.5 has-[a]:hover:bg-paper">
      <span className={classes('mt-1.5 size-2 shrink-0 rounded-full', unread && 'bg-accent')} />
      <div className="min-w-0">
        <p className={classes(unread && 'font-semibold')}>
          {unread && <span className="sr-only">{t('unread')} </span>}
          {destination ? (
            <Link to={destination} className="stretched" onClick={onFollow}>
              {message}
            </Link>
          ) : (
            message
          )}
        </p>
        <time dateTime={createdAt} className="text-xs text-muted">
          {timeText(createdAt)}
        </time>
      </div>
    </li>
  );
}
