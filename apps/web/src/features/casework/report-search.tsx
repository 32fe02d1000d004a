import type { Direction, ReportView } from '@reunion/contracts';
import { Badge, Button, PagedList, TextField } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reportFeedQuery } from '../reports/queries.ts';
import { Candidate } from './candidate.tsx';

interface ReportSearchProps {
  label: string;
  /** The search is among other open reports of its subject. */
  report: ReportView;
  direction: Direction;
  /** What a result opens to. */
  children: (other: ReportView) => ReactNode;
}

export function ReportSearch({ label, report, direction, children }: ReportSearchProps): ReactNode {
  const { t } = useTranslation(['casework', 'search']);
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  const { subject } = report;
  const query = useInfiniteQuery({
    ...reportFeedQuery({ q, subject, direction, status: ['pending', 'open'], limit: 5 }),
    enabled: q !== '',
  });
  const none = <output className="block text-muted">{t('search.empty')}</output>;

  return (
    <div className="space-y-3">
      <form
        className="grid max-w-xl grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setQ(typed.trim());
        }}
      >
        <TextField
          name={useId()}
          type="search"
          label={label}
          hint={t('search.hint')}
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" variant="secondary" icon={Search}>
          <span className="max-sm:sr-only">{t('search.submit')}</span>
        </Button>
      </form>
      {q && (
        <PagedList query={query} moreLabel={t('more')} empty={none}>
          {(found) => {
            const others = found.filter(({ id }) => id !== report.id);
            if (others.length === 0) return none;
            return (
              <ul className="space-y-2">
                {others.map((other) => (
                  <Candidate
                    key={other.id}
                    report={other}
                    badge={
                      other.near && <Badge tone="neutral">{t('search:results.nearOne')}</Badge>
                    }
                    startsOpen={others.length === 1}
                  >
                    {children(other)}
                  </Candidate>
                ))}
              </ul>
            );
          }}
        </PagedList>
      )}
    </div>
  );
}
