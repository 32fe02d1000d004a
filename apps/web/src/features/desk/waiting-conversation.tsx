import type { ConversationView, ReportView } from '@reunion/contracts';
import { ErrorNotice, Notice, TextArea } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { SenderFacts } from '../casework/sender-facts.tsx';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import { ClaimChecks } from '../conversations/claim-checks.tsx';
import { Thread } from '../conversations/thread.tsx';
import { useConversationActions } from '../conversations/use-conversation-actions.ts';
import { usePartyName } from '../conversations/use-party-name.ts';
import { useDraftFields } from '../drafts/use-draft-fields.ts';
import { reportQuery } from '../reports/queries.ts';
import { EntryBody } from './entry-body.tsx';
import type { EntryProps } from './queue.tsx';
import { useConversationChoices } from './use-conversation-choices.ts';
import { useOpenReport } from './use-open-report.ts';

/** The report that it is about, beside the claimant's own if they have one. */
function Reports({ report, lostId }: { report: ReportView; lostId?: string }): ReactNode {
  const lost = useQuery({ ...reportQuery(lostId ?? ''), enabled: lostId !== undefined });
  return (
    <div className="min-w-0 md:row-span-2">
      <ErrorNotice error={lost.error} />
      <ReportSheet hiddenFirst reports={lost.data ? [report, lost.data] : [report]} />
    </div>
  );
}

export function WaitingConversation(props: EntryProps<ConversationView>): ReactNode {
  const { item: conversation, ...handlers } = props;
  const { t } = useTranslation(['desk', 'conversations']);
  const { id, messages, report, lostReport, canReply, canDecide } = conversation;
  const open = useOpenReport();
  const partyName = usePartyName();
  const actions = useConversationActions({ conversation });
  const typed = useDraftFields(`reply:${id}`, { text: '' });
  const choices = useConversationChoices(conversation, typed.values.text, async (action) => {
    await actions.mutateAsync(action);
    if ('text' in action) typed.clear();
  });
  const held = messages.find(({ state }) => state === 'held');
  const settled = messages.filter(({ state }) => state !== 'held');

  return (
    <EntryBody choices={report ? [...choices, open(report.id)] : choices} {...handlers}>
      <div className="grid grid-cols-1 gap-x-5 gap-y-3 md:grid-cols-[5fr_6fr] md:grid-rows-[auto_1fr]">
        <div className="min-w-0 space-y-3">
          {settled.length > 0 && (
            <Thread conversation={{ ...conversation, messages: settled }} actions={actions} />
          )}
          {held?.heldFor && (
            <Notice tone="warning" title={t(`conversations:held.reason.${held.heldFor}`)}>
              <p className="text-sm">{partyName(conversation, held.from)}</p>
              <blockquote className="rounded-lg bg-white p-3 whitespace-pre-line wrap-anywhere">
                {held.text}
              </blockquote>
            </Notice>
          )}
          <ClaimChecks conversation={conversation} />
          <SenderFacts conversation={conversation} />
        </div>
        {report && <Reports report={report} lostId={lostReport?.id} />}
        {canReply && !held && (
          <div className="min-w-0">
            <TextArea
              name="reply"
              label={t('conversations:reply.label')}
              hint={canDecide && t('conversations:reply.withDecision')}
              error={serverFieldError(actions.error, 'text')}
              maxLength={2000}
              value={typed.values.text}
              {...keyProps('m')}
              onChange={({ target }) => typed.change('text', target.value)}
            />
            <p aria-hidden className="mt-1 text-xs text-muted max-lg:hidden">
              <Shortcut>m</Shortcut> {t('keys.write')} <Shortcut>Esc</Shortcut> {t('keys.leave')}
            </p>
          </div>
        )}
      </div>
    </EntryBody>
  );
}
