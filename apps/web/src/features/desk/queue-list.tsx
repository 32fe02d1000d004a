import type { ReportView } from '@reunion/contracts';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportThumbnail } from '../casework/report-thumbnail.tsx';
import { UrgentBadge } from '../reports/report-badges.tsx';

export interface Summary {
  report: ReportView | null;
  title: string;
  detail: string;
  /** For an entry that does not come with its reports. */
  urgent?: boolean;
}

interface QueueListProps {
  entries: (Summary & { id: string })[];
  currentId: string;
  onChoose: (id: string) => void;
}

export function QueueList({ entries, currentId, onChoose }: QueueListProps): ReactNode {
  const { t } = useTranslation('desk');
  const list = useRef<HTMLUListElement>(null);
  const position = entries.findIndex(({ id }) => id === currentId);
  // Not `scrollIntoView`, which would move the page as well.
  useEffect(() => {
    const row = list.current?.children[position];
    if (!list.current || !(row instanceof HTMLElement)) return;
    list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2;
  }, [position]);

  return (
    <ul
      ref={list}
      aria-label={t('list')}
      className="sticky top-3 max-h-[calc(100vh-14rem)] space-y-0.5 overflow-y-auto card rounded-xl p-1.5 max-lg:hidden"
    >
      {entries.map(({ id, report, title, detail, urgent }) => (
        <li key={id}>
          <button
            type="button"
            aria-current={id === currentId}
            tabIndex={id === currentId ? 0 : -1}
            className="flex w-full items-center gap-2.5 rounded-lg border border-transparent p-1.5 text-left hover:bg-sand aria-[current=true]:border-accent aria-[current=true]:bg-accent-soft"
            onClick={() => onChoose(id)}
          >
            {report && <ReportThumbnail report={report} />}
            <span className="min-w-0">
              <span className="block truncate font-semibold">{title}</span>
              <span className="block truncate text-xs text-muted">{detail}</span>
              {urgent && <UrgentBadge />}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
