import { IconButton } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Bell } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NotificationList } from './notification-list.tsx';
import { notificationsQuery } from './queries.ts';

const HIGHEST_COUNT = 99;

function Popover(): ReactNode {
  const { t } = useTranslation('notifications');
  const [open, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const bell = useRef<HTMLButtonElement>(null);
  const unread = useInfiniteQuery(notificationsQuery).data?.pages[0]?.unread ?? 0;

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !area.current?.contains(target)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      bell.current?.focus();
    };
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    document.addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div ref={area} className="relative">
      <IconButton
        ref={bell}
        icon={Bell}
        label={unread > 0 ? t('withUnread', { count: unread }) : t('title')}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {unread > 0 && (
        <span
          aria-hidden
          className="pointer-events-none absolute top-0.5 left-5.5 min-w-4.5 rounded-full bg-danger px-1 text-center text-[0.6875rem] leading-4.5 font-bold text-white"
        >
          {unread > HIGHEST_COUNT ? `${HIGHEST_COUNT}+` : unread}
        </span>
      )}
      {open && (
        <section
          aria-label={t('title')}
          className="fixed inset-x-3 z-20 mt-1 overflow-hidden rounded-xl border border-line bg-white text-sm shadow-raised sm:absolute sm:right-0 sm:left-auto sm:w-96"
        >
          <NotificationList onFollow={() => setOpen(false)} />
        </section>
      )}
    </div>
  );
}

/** The bell of the top bar. The rest of the bar does not wait for its texts. */
export function NotificationsPopover(): ReactNode {
  return (
    <Suspense fallback={<span className="size-11 shrink-0" />}>
      <Popover />
    </Suspense>
  );
}
