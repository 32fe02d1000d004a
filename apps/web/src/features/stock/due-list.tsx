import type { ReportView } from '@reunion/contracts';
import { MAX_BATCH } from '@reunion/contracts/limits';
import { Button, EmptyState, PagedList } from '@reunion/ui';
import { type InfiniteData, useInfiniteQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName, useOffices } from '../offices/use-offices.ts';
import { DisposeDialog } from './dispose-dialog.tsx';
import { DueLine } from './due-line.tsx';
import { dueQuery } from './queries.ts';
import { refusedIds } from './refused.ts';
import { useThingName } from './thing-name.ts';

type Loaded = InfiniteData<{ items: ReportView[] }> | undefined;

function freeIn(data: Loaded): ReportView[] {
  const reports = data?.pages.flatMap(({ items }) => items) ?? [];
  return reports.filter(({ spokenFor }) => !spokenFor);
}

/** A signed list must not say, unless the clerk ticks it, that a missing thing was given away. */
function idsAtHand(data: Loaded): string[] {
  return freeIn(data).flatMap(({ id, notFound }) => (notFound ? [] : id));
}

export function DueList({ office }: { office: string | undefined }): ReactNode {
  const { t } = useTranslation('stock');
  const [nameOf, officeName] = [useThingName(), useOfficeName()];
  const namesOffices = useOffices().length > 0 && !office;
  const query = useInfiniteQuery(dueQuery(office));
  const [ticked, setTicked] = useState<string[]>([]);
  // Fixed when the dialog opens, so that a second attempt is the same request.
  const [asked, setAsked] = useState<string[]>();
  const [refused, setRefused] = useState(new Set<string>());
  const free = freeIn(query.data).map(({ id }) => id);
  // What has been claimed, or has left the list, since it was ticked drops out.
  const selected = free.filter((id) => ticked.includes(id));
  const isFull = selected.length >= MAX_BATCH;

  async function selectAll(): Promise<void> {
    let loaded = query;
    while (loaded.hasNextPage && idsAtHand(loaded.data).length < MAX_BATCH) {
      loaded = await loaded.fetchNextPage();
      if (loaded.isError) return;
    }
    setTicked(idsAtHand(loaded.data).slice(0, MAX_BATCH));
  }

  function line(report: ReportView): ReactNode {
    const { id, officeId, spokenFor = false } = report;
    const isSelected = selected.includes(id);
    return (
      <DueLine
        key={id}
        report={report}
        name={nameOf(report)}
        office={namesOffices ? officeName(officeId) : ''}
        selected={isSelected}
        disabled={spokenFor || (isFull && !isSelected)}
        refused={refused.has(id)}
        onToggle={() =>
          setTicked(isSelected ? selected.filter((one) => one !== id) : [...selected, id])
        }
      />
    );
  }

  return (
    <>
      <PagedList
        query={query}
        moreLabel={t('more')}
        empty={<EmptyState icon={CheckCheck} title={t('due.empty')} />}
      >
        {(reports) => (
          <>
            <div className="sticky top-0 z-10 mb-2 grid grid-cols-[2fr_3fr] gap-x-2 bg-paper py-2 max-sm:*:px-2 sm:flex sm:items-center">
              <Button
                variant="secondary"
                busy={query.isFetchingNextPage}
                disabled={selected.length === 0 && idsAtHand(query.data).length === 0}
                onClick={() => (selected.length > 0 ? setTicked([]) : void selectAll())}
              >
                {t(selected.length > 0 ? 'due.selectNone' : 'due.selectAll')}
              </Button>
              <Button disabled={selected.length === 0} onClick={() => setAsked(selected)}>
                {t('dispose.action', { count: selected.length })}
              </Button>
              <output className="col-span-2 text-sm text-muted">
                {isFull && t('due.full', { max: MAX_BATCH })}
              </output>
            </div>
            <ul className="divide-y divide-line overflow-hidden card dense:rounded-xl">
              {reports.map(line)}
            </ul>
          </>
        )}
      </PagedList>
      {asked && (
        <DisposeDialog
          reportIds={asked}
          onClose={(failure) => {
            setAsked(undefined);
            setRefused(refusedIds(failure));
          }}
        />
      )}
    </>
  );
}
