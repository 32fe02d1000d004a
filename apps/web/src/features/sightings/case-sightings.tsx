import type { ReportView, SightingView } from '@reunion/contracts';
import { Button, PagedList } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DecisionBar } from '../casework/decision-bar.tsx';
import { Fold } from '../casework/fold.tsx';
import { isActive } from '../casework/is-active.ts';
import { itemsOf } from '../casework/queries.ts';
import { LogSightingDialog } from './log-sighting-dialog.tsx';
import { sightingsQuery } from './queries.ts';
import { SightingDetails } from './sighting-details.tsx';
import { useSightingChoices } from './use-sighting-choices.ts';

function Entry({ sighting, report }: { sighting: SightingView; report: ReportView }): ReactNode {
  return (
    <li className="space-y-3 rounded-xl border border-line p-3">
      <SightingDetails sighting={sighting} report={report} />
      <DecisionBar choices={useSightingChoices(sighting)} />
    </li>
  );
}

export function CaseSightings({ report }: { report: ReportView }): ReactNode {
  // The dialog's texts are fetched here, so that opening it does not suspend the panel.
  const { t } = useTranslation(['sightings', 'casework', 'conversations']);
  const query = useInfiniteQuery(sightingsQuery(report.id));
  const [logging, setLogging] = useState(false);
  const sightings = itemsOf(query.data);
  const due = isActive(report) && sightings.some(({ state }) => state === 'unverified');

  return (
    <Fold title={t('title')} badge={sightings.length} due={due}>
      {isActive(report) && (
        <Button variant="secondary" icon={Plus} onClick={() => setLogging(true)}>
          {t('log.title')}
        </Button>
      )}
      <PagedList
        query={query}
        moreLabel={t('casework:more')}
        empty={<p className="text-muted">{t('empty')}</p>}
      >
        {() => (
          <ol aria-label={t('list')} className="space-y-2">
            {sightings.map((sighting) => (
              <Entry key={sighting.id} sighting={sighting} report={report} />
            ))}
          </ol>
        )}
      </PagedList>
      {logging && <LogSightingDialog reportId={report.id} onClose={() => setLogging(false)} />}
    </Fold>
  );
}
