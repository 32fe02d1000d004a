import type { DueHandoverView, ReportView } from '@reunion/contracts';
import { Notice, useReportWording } from '@reunion/ui';
import { HandHelping, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { type Pair, usePairChoices } from '../casework/use-pair-choices.ts';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { EntryBody } from './entry-body.tsx';
import { dueHandoversQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useOpenReport } from './use-open-report.ts';

type DueProps = EntryProps<DueHandoverView>;

const reportsOf = ({ lost, found }: DueHandoverView): ReportView[] =>
  lost ? [lost, found] : [found];

function Paired({ pair, item, ...handlers }: DueProps & { pair: Pair }): ReactNode {
  const { t } = useTranslation('casework');
  const open = useOpenReport();
  const name = item.expectedName;
  return (
    <EntryBody choices={[...usePairChoices(pair), open(item.id)]} {...handlers}>
      <Notice>{name ? t('handover.awaits', { name }) : t('handover.whenever')}</Notice>
      <ReportSheet reports={reportsOf(item)} />
    </EntryBody>
  );
}

/** A claim takes any match along with it. A partner's match has its other report elsewhere. */
function Unpaired({ item, ...handlers }: DueProps): ReactNode {
  const { t } = useTranslation(['casework', 'desk']);
  const open = useOpenReport();
  const { claimId, expectedName: name } = item;
  const choices = [
    {
      shortcut: 'h',
      label: t('handover.start'),
      icon: HandHelping,
      primary: true,
      to: `/reports/${item.id}/handover`,
    },
    claimId !== null && {
      shortcut: 'c',
      label: t('desk:openClaim'),
      icon: MessageSquare,
      to: `/conversations/${claimId}`,
    },
    open(item.id),
  ];
  return (
    <EntryBody choices={choices} {...handlers}>
      <Notice>
        {claimId
          ? t(name ? 'handover.awaitsCode' : 'handover.awaitsCodeUnnamed', { name })
          : t('handover.awaitsPartner')}
      </Notice>
      <ReportSheet reports={reportsOf(item)} />
    </EntryBody>
  );
}

function DueHandover(props: DueProps): ReactNode {
  const { lost, found, matchId, claimId } = props.item;
  if (claimId || !lost || !matchId) return <Unpaired {...props} />;
  return <Paired {...props} pair={{ id: matchId, state: 'confirmed', lost, found }} />;
}

export function HandoverQueue(): ReactNode {
  const office = useOfficeInView();
  const { title } = useReportWording();
  return (
    <Queue
      name="handovers"
      source={dueHandoversQuery(office)}
      summarise={({ found, lost, expectedName }) => ({
        report: found,
        title: found.title || title(lost ?? found),
        detail: [found.reference, expectedName].filter(Boolean).join(' · '),
      })}
      reportsOf={reportsOf}
      Entry={DueHandover}
    />
  );
}
