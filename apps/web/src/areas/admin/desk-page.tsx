import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Shortcut } from '../../features/casework/shortcut.tsx';
import { CallQueue } from '../../features/desk/call-queue.tsx';
import { ConversationQueue } from '../../features/desk/conversation-queue.tsx';
import { FirstQueue } from '../../features/desk/first-queue.tsx';
import { FlagQueue } from '../../features/desk/flag-queue.tsx';
import { HandoverQueue } from '../../features/desk/handover-queue.tsx';
import { MatchQueue } from '../../features/desk/match-queue.tsx';
import { QueueTabs } from '../../features/desk/queue-tabs.tsx';
import type { QueueName } from '../../features/desk/queues.ts';
import { ReportQueue } from '../../features/desk/report-queue.tsx';
import { useDeskKeys } from '../../features/desk/use-desk-keys.ts';

const SCREENS: Record<QueueName, ReactNode> = {
  reports: <ReportQueue />,
  matches: <MatchQueue />,
  claims: <ConversationQueue key="claim" kind="claim" />,
  tips: <ConversationQueue key="tip" kind="tip" />,
  flags: <FlagQueue />,
  calls: <CallQueue />,
  handovers: <HandoverQueue />,
};

export function DeskPage({ queue }: { queue?: QueueName }): ReactNode {
  // All that the entries need is fetched here, so that no text suspends the desk while in use.
  const { t } = useTranslation(['desk', 'casework', 'conversations', 'decisions', 'matches']);
  const area = useDeskKeys();
  return (
    <div ref={area} tabIndex={-1}>
      <PageHeader title={t('title')}>
        <p className="flex items-center gap-1.5 text-xs text-muted max-lg:hidden">
          <span className="sr-only">{t('keys.spoken')}</span>
          <span aria-hidden className="contents">
            <Shortcut>j</Shortcut> <Shortcut>k</Shortcut> <Shortcut>↓</Shortcut>
            <Shortcut>↑</Shortcut> <span className="mr-2">{t('keys.move')}</span>
            <Shortcut>{t('keys.space')}</Shortcut> <span className="mr-2">{t('keys.scroll')}</span>
            <Shortcut>1–7</Shortcut> {t('keys.queue')}
          </span>
        </p>
      </PageHeader>
      <QueueTabs />
      {queue ? SCREENS[queue] : <FirstQueue />}
    </div>
  );
}
