import { Button, ErrorNotice, TextArea } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { Send } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { useDraftFields } from '../drafts/use-draft-fields.ts';
import { ClaimChecks } from './claim-checks.tsx';
import { EndingButton } from './ending-button.tsx';
import { NeverPay } from './never-pay.tsx';
import { Thread } from './thread.tsx';
import { useClaimChoices } from './use-claim-choices.ts';
import {
  type ConversationAction,
  type ConversationProps,
  useConversationActions,
} from './use-conversation-actions.ts';

function Panel(props: ConversationProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { conversation } = props;
  const { id, kind, state, side, canReply, canDecide, canClose } = conversation;
  const actions = useConversationActions(props);
  const typed = useDraftFields(`reply:${id}`, { text: '' });
  const fieldId = useId();

  const refusal = serverFieldError(actions.error, 'text');
  const undecided = canDecide && state === 'open';
  // A decision tells of its own failure.
  const failure = actions.variables && 'seen' in actions.variables ? null : actions.error;

  // Unlike a callback of `mutate`, this also goes on if the change takes the panel off the screen.
  async function perform(action: ConversationAction): Promise<void> {
    await actions.mutateAsync(action);
    if ('text' in action) typed.clear();
  }

  const choices = useClaimChoices(conversation, typed.values.text, perform);
  const decisions = useDecisions({});

  function reply(): void {
    if (!actions.isPending) perform({ type: 'reply', text: typed.values.text }).catch(() => {});
  }

  return (
    <div className="space-y-4 dense:space-y-3">
      <Thread conversation={conversation} actions={actions} />
      <ClaimChecks conversation={conversation} />
      <NeverPay />
      {canReply && (
        <TextArea
          name={fieldId}
          label={t('reply.label')}
          hint={undecided && t('reply.withDecision')}
          error={refusal}
          maxLength={2000}
          value={typed.values.text}
          readOnly={actions.isPending}
          onChange={({ target }) => {
            typed.change('text', target.value);
            actions.reset();
          }}
          onKeyDown={({ key, ctrlKey, metaKey }) => {
            if (key === 'Enter' && (ctrlKey || metaKey)) reply();
          }}
        />
      )}
      {!refusal && <ErrorNotice error={failure} />}
      {decisions.notice}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden sm:*:grow-0">
        {canReply && (
          <Button
            variant={undecided ? 'secondary' : 'primary'}
            icon={Send}
            busy={actions.isPending && actions.variables.type === 'reply'}
            onClick={reply}
          >
            {t('reply.send')}
          </Button>
        )}
        {choices.map((choice) => (
          <Button
            key={choice.label}
            variant={choice.primary ? 'primary' : 'secondary'}
            icon={choice.icon}
            aria-disabled={decisions.busy}
            onClick={() => decisions.take(choice)}
          >
            {choice.label}
          </Button>
        ))}
        {canClose && (
          <EndingButton
            asks={side !== 'staff'}
            disabled={actions.isPending}
            ending={kind === 'claim' ? 'withdraw' : 'close'}
            onEnd={() => actions.mutate({ type: 'close' })}
          />
        )}
      </div>
      {decisions.dialog}
    </div>
  );
}

/** The messages of a tip or a claim, and whatever the viewer may do about them. */
export function ConversationPanel(props: ConversationProps): ReactNode {
  // What was typed for one conversation must not follow the reader to the next.
  return <Panel key={props.conversation.id} {...props} />;
}
