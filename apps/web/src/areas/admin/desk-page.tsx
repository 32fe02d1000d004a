import { PageHeader } from '@reunion/ui';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CallQueue } from '../../features/desk/call-queue.tsx';
import { ConversationQueue } from '../../features/desk/conversation-queue.tsx';
import { FirstQueue } from '../../features/desk/first-queue.tsx';
import { FlagQueue } from '../../features/desk/flag-queue.tsx';
import { HandoverQueue } from '../../features/desk/handover-queue.tsx';
import { KeyHints } from '../../features/desk/key-hints.tsx';
import { MatchQueue } from '../../features/desk/match-queue.tsx';
import { PartnerQueue } from '../../features/desk/partner-queue.tsx';
import { QueueTabs } from '../../features/desk/queue-tabs.tsx';
import type { QueueName } from '../../features/desk/queues.ts';
import { ReportQueue } from '../../features/desk/report-queue.tsx';
import { SightingQueue } from '../../features/desk/sighting-queue.tsx';
import { UrgentQueue } from '../../features/desk/urgent-queue.tsx';
import { useDeskKeys } from '../../features/desk/use-desk-keys.ts';
import { OfficeFilter, useOfficeInView } from '../../features/offices/office-filter.tsx';

const SCREENS: Record<QueueName, ReactNode> = {
  urgent: <UrgentQueue />,
  sightings: <SightingQueue />,
  reports: <ReportQueue />,
  matches: <MatchQueue />,
  partners: <PartnerQueue />,
  claims: <ConversationQueue key="claim" kind="claim" />,
  tips: <ConversationQueue key="tip" kind="tip" />,
  flags: <FlagQueue />,
  calls: <CallQueue />,
  handovers: <HandoverQueue />,
};

export function DeskPage({ queue }: { queue?: QueueName }): ReactNode {
  // All that the entries need is fetched here, so that no text suspends the desk while in use.
  const { t } = useTranslation([
    'desk',
    'casework',
    'conversations',
    'decisions',
    'matches',
    'cases',
    'sightings',
    'partners',
    'standing',
  ]);
  const office = useOfficeInView();
  const area = useDeskKeys();
  return (
    <div ref={area} tabIndex={-1}>
      <PageHeader title={t('title')}>
        <div className="flex flex-wrap items-center gap-x-4 max-sm:grow">
          <KeyHints />
          <OfficeFilter compact />
        </div>
      </PageHeader>
      <QueueTabs />
      {/* Or the entry in view would seem to have left its queue. */}
      <Fragment key={office}>{queue ? SCREENS[queue] : <FirstQueue />}</Fragment>
    </div>
  );
}
