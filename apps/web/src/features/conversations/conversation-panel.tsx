import { Button, ErrorNotice, TextArea } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { Check, Send } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useDraftFields } from '../drafts/use-draft-fields.ts';
import { EndingButton } from './ending-button.tsx';
import { NeverPay } from './never-pay.tsx';
import { Thread } from './thread.tsx';
import { type ConversationProps, useConversationActions } from './use-conversation-actions.ts';

function Panel(props: ConversationProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { conversation } = props;
  const { id, kind, state, side, canReply, canDecide, canClose } = conversation;
  const actions = useConversationActions(props);
  const typed = useDraftFields(`reply:${id}`, { text: '' });
  const fieldId = useId();

  const refusal = serverFieldError(actions.error, 'text');
  const doing = actions.isPending ? actions.variables.type : undefined;
  const undecided = canDecide && state === 'open';
  const guarded = { asks: side !== 'staff', disabled: actions.isPending };

  function send(type: 'reply' | 'approve' | 'reject'): void {
    if (actions.isPending) return;
    // Unlike a callback of `mutate`, this also runs if the change takes the panel off the screen.
    actions.mutateAsync({ type, text: typed.values.text }).then(typed.clear, () => {});
  }

  return (
    <div className="space-y-4 dense:space-y-3">
      <Thread conversation={conversation} actions={actions} />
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
            if (key === 'Enter' && (ctrlKey || metaKey)) send('reply');
          }}
        />
      )}
      {!refusal && <ErrorNotice error={actions.error} />}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden sm:*:grow-0">
        {canReply && (
          <Button
            variant={undecided ? 'secondary' : 'primary'}
            icon={Send}
            busy={doing === 'reply'}
            onClick={() => send('reply')}
          >
            {t('reply.send')}
          </Button>
        )}
        {undecided && (
          <Button icon={Check} busy={doing === 'approve'} onClick={() => send('approve')}>
            {t('reply.approve')}
          </Button>
        )}
        {canDecide && (
          <EndingButton
            {...guarded}
            ending={state === 'open' ? 'reject' : 'revoke'}
            onEnd={() => send('reject')}
          />
        )}
        {canClose && (
          <EndingButton
            {...guarded}
            ending={kind === 'claim' ? 'withdraw' : 'close'}
            onEnd={() => actions.mutate({ type: 'close' })}
          />
        )}
      </div>
    </div>
  );
}

/** The messages of a tip or a claim, and whatever the viewer may do about them. */
export function ConversationPanel(props: ConversationProps): ReactNode {
  // What was typed for one conversation must not follow the reader to the next.
  return <Panel key={props.conversation.id} {...props} />;
}
