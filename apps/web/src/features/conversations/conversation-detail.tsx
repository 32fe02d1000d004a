import type { ConversationView } from '@reunion/contracts';
import { PageHeader } from '@reunion/ui';
import { useIsMutating } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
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
  const { kind, reference, state, report, canDecide } = conversation;
  const nextStep = useRef<HTMLDivElement>(null);

  const [turns, setTurns] = useState(0);
  const busy = useIsMutating() > 0;

  // The button that was pressed has gone, and on a phone the outcome is far above it.
  // It takes the focus once the decision's dialog has closed.
  const shown = useRef(0);
  useEffect(() => {
    if (busy || shown.current === turns) return;
    shown.current = turns;
    nextStep.current?.focus();
  }, [busy, turns]);

  function showOutcome(changed: ConversationView): void {
    if (changed.state !== state) setTurns((count) => count + 1);
  }

  return (
    <>
      <PageHeader title={t(`page.${kind}`)} lead={t('page.reference', { reference })}>
        <StateBadge conversation={conversation} />
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-x-6 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[auto_1fr]">
        <div ref={nextStep} tabIndex={-1} className="*:mb-4">
          <NextStep conversation={conversation} />
        </div>
        <div className="mb-4 space-y-4 md:col-start-2 md:row-span-2 md:row-start-1">
          <div className="space-y-4 card p-4">
            {report ? (
              <ReportSummary report={report} />
            ) : (
              <p className="text-muted">{t('page.reportGone')}</p>
            )}
            <Parties conversation={conversation} />
          </div>
          {canDecide && state === 'open' && report && <HiddenDetails report={report} />}
        </div>
        <div className="md:col-start-1 md:row-start-2">
          <ConversationPanel conversation={conversation} linkKey={linkKey} onChange={showOutcome} />
        </div>
      </div>
    </>
  );
}
