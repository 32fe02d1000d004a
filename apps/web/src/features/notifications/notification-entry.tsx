import type { NotificationView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { classes } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { NOTIFICATION_ICONS } from './notification-icons.ts';

interface NotificationEntryProps {
  notification: NotificationView;
  onFollow: () => void;
}

export function NotificationEntry({ notification, onFollow }: NotificationEntryProps): ReactNode {
  const { t } = useTranslation('notifications');
  const timeText = useTimeText();
  const { kind, message, path, unread, createdAt } = notification;
  const Icon = NOTIFICATION_ICONS[kind];

  return (
    <li className="relative flex gap-2.5 px-4 py-2.5 hover:bg-paper">
      <span
        className={classes(
          'grid size-8 shrink-0 place-items-center rounded-full',
          unread ? 'bg-accent text-white' : 'bg-sand text-muted',
        )}
      >
        <Icon className="size-4" />
      </span>
      <div className="min-w-0">
        <p className={classes(unread && 'font-semibold')}>
          {unread && <span className="sr-only">{t('unread')} </span>}
          <Link to={path} className="stretched" onClick={onFollow}>
            {message}
          </Link>
        </p>
        <time dateTime={createdAt} className="text-xs text-muted">
          {timeText(createdAt)}
        </time>
      </div>
    </li>
  );
}
