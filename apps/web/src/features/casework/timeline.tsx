import type { TimelineEntryView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { classes, PagedList } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { endedOtherwise } from '../reports/vocabulary.ts';
import { MentionLink } from './mention-link.tsx';
import { timelineQuery } from './queries.ts';

function Entry({ entry }: { entry: TimelineEntryView }): ReactNode {
  const { t } = useTranslation(['casework', 'app']);
  const timeText = useTimeText();
  const { kind, outcome, text, actor, other, createdAt } = entry;
  const isNote = kind === 'note';

  function title(): string {
    if (endedOtherwise(entry)) return t('app:report.closed');
    return t(kind === 'stored' && !text ? 'timeline.unshelved' : `timeline.kinds.${kind}`);
  }

  return (
    <li className="relative border-l border-line pb-3 pl-4 last:border-transparent last:pb-0">
      <span
        className={classes(
          'absolute top-1.5 -left-[5px] size-[9px] rounded-full',
          isNote ? 'bg-sun' : 'bg-accent',
        )}
      />
      <p className="flex flex-wrap gap-x-2">
        <span className="font-semibold">{title()}</span>
        {outcome && <span>{t(`app:outcome.${outcome}`)}</span>}
        {other && <MentionLink mention={other} />}
      </p>
      {text && <p className="whitespace-pre-line wrap-anywhere">{text}</p>}
      <p className="text-sm text-muted dense:text-xs">
        <time dateTime={createdAt}>{timeText(createdAt)}</time>
        {actor && ` · ${actor}`}
      </p>
    </li>
  );
}

interface TimelineProps {
  reportId: string;
  /** Only the log of contact with the family. */
  contactsOnly?: boolean;
}

export function Timeline({ reportId, contactsOnly }: TimelineProps): ReactNode {
  const { t } = useTranslation('casework');
  const query = useInfiniteQuery(timelineQuery(reportId, contactsOnly));
  const part = contactsOnly ? 'contacts' : 'timeline';
  return (
    <PagedList
      query={query}
      moreLabel={t('more')}
      empty={<p className="text-muted">{t(`${part}.empty`)}</p>}
    >
      {(entries) => (
        <ol aria-label={t(`${part}.title`)} className="ml-1">
          {entries.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ol>
      )}
    </PagedList>
  );
}
