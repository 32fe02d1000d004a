import type { ConversationView } from '@reunion/contracts';
import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSummary } from '../reports/report-summary.tsx';
import { ConversationPanel } from './conversation-panel.tsx';
import { HiddenDetails } from './hidden-details.tsx';
import { NextStep } from './next-step.tsx';
import { Parties } from './parties.tsx';
import { StateBadge } from './state-badge.tsx';

interface ConversationDetailProps {
  conversation: ConversationView;
  linkKey?: string;
}

export function ConversationDetail({ conversation, linkKey }: ConversationDetailProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { kind, reference, report, canDecide } = conversation;
  return (
    <>
      <PageHeader title={t(`page.${kind}`)} lead={t('page.reference', { reference })}>
        <StateBadge conversation={conversation} />
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[auto_1fr] md:gap-x-6 md:gap-y-0">
        <div className="empty:hidden md:mb-4">
          <NextStep conversation={conversation} />
        </div>
        <div className="space-y-4 md:col-start-2 md:row-span-2 md:row-start-1">
          <div className="space-y-4 card p-4">
            {report ? (
              <ReportSummary report={report} />
            ) : (
              <p className="text-muted">{t('page.reportGone')}</p>
            )}
            <Parties conversation={conversation} />
          </div>
          {canDecide && report && <HiddenDetails report={report} />}
        </div>
        <div className="md:col-start-1 md:row-start-2">
          <ConversationPanel conversation={conversation} linkKey={linkKey} />
        </div>
      </div>
    </>
  );
}
