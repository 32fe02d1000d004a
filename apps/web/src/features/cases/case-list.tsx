import type { CaseQuery, CaseView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Button, EmptyState, PagedList, toast, useReportWording } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ReportThumbnail } from '../casework/report-thumbnail.tsx';
import type { Decision } from '../decisions/decision.ts';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { CaseBadges } from '../reports/report-badges.tsx';
import { NextAction } from './next-action.tsx';
import { casesQuery } from './queries.ts';
import { useCaseChoices } from './use-case-choices.ts';

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 max-sm:nth-3:col-span-2">
      <dt className="text-xs text-muted">{title}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface EntryProps {
  file: CaseView;
  busy: boolean;
  onTake: (decision: Decision) => void;
}

function Entry({ file, busy, onTake }: EntryProps): ReactNode {
  const { t } = useTranslation('cases');
  const { title, when } = useReportWording();
  const timeText = useTimeText();
  const { take } = useCaseChoices(file);
  const { id, report, owner, untaken, lastContactAt } = file;

  return (
    <li className="grid gap-x-4 gap-y-2 p-3 wrap-anywhere md:grid-cols-[2fr_3fr]">
      <div className="flex min-w-0 items-start gap-3">
        <ReportThumbnail report={report} />
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
            <Link to={`/reports/${id}`} className="py-0.5 link">
              {title(report)}
            </Link>
            <CaseBadges report={report} />
          </p>
          <p className="text-sm text-muted dense:text-xs">
            <span className="font-mono whitespace-nowrap">{report.reference}</span> · {when(report)}
          </p>
        </div>
      </div>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 sm:grid-cols-[3fr_4fr_3fr]">
        <Part title={t('owner.title')}>
          {owner && <p>{untaken ? t('owner.notTaken', { name: owner.name }) : owner.name}</p>}
          {(untaken || !owner) && (
            <Button
              variant={untaken ? 'primary' : 'secondary'}
              size="small"
              aria-label={`${take.label}: ${title(report)}`}
              aria-disabled={busy}
              onClick={() => onTake(take)}
            >
              {take.label}
            </Button>
          )}
        </Part>
        <Part title={t('next.title')}>
          <NextAction file={file} />
        </Part>
        {report.subject === 'person' && (
          <Part title={t('contact.last')}>
            {lastContactAt ? (
              timeText(lastContactAt)
            ) : (
              <span className="text-muted">{t('contact.never')}</span>
            )}
          </Part>
        )}
      </dl>
    </li>
  );
}

export function CaseList({ view }: { view: CaseQuery['view'] }): ReactNode {
  const { t } = useTranslation(['cases', 'casework']);
  const query = useInfiniteQuery(casesQuery(view));
  // Here and not in its row, since a case that a colleague took first may leave the list.
  const { take, busy, error, notice } = useDecisions({ onDecided: ({ text }) => toast(text) });

  return (
    <div className="space-y-3">
      {error && <div className="sticky top-3 z-10">{notice}</div>}
      <PagedList
        query={query}
        moreLabel={t('casework:more')}
        empty={
          <EmptyState
            icon={FolderOpen}
            title={t(`empty.${view}.title`)}
            description={t(`empty.${view}.hint`)}
          />
        }
      >
        {(files) => (
          <ul
            aria-label={t(`views.${view}`)}
            className="divide-y divide-line card dense:rounded-xl"
          >
            {files.map((file) => (
              <Entry key={file.id} file={file} busy={busy} onTake={take} />
            ))}
          </ul>
        )}
      </PagedList>
    </div>
  );
}
