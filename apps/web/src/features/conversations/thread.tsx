import type { ConversationView, RelayedMessageView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, Button, classes } from '@reunion/ui';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationActions } from './use-conversation-actions.ts';
import { usePartyName } from './use-party-name.ts';

interface ThreadProps {
  conversation: ConversationView;
  actions: ConversationActions;
}

function Undelivered({
  conversation,
  message: { id, state, heldFor },
  actions,
}: ThreadProps & { message: RelayedMessageView }): ReactNode {
  const { t } = useTranslation('conversations');
  if (state === 'delivered') return null;

  const reviews = conversation.side === 'staff' && state === 'held';
  const verdict = (type: 'release' | 'discard'): ReactNode => (
    <Button
      variant="secondary"
      size="small"
      disabled={actions.isPending}
      onClick={() => actions.mutate({ type, messageId: id })}
    >
      {t(`held.${type}`)}
    </Button>
  );
  return (
    <div className="mt-2.5 space-y-2 border-t border-line pt-2.5 text-sm">
      <p>
        <Badge tone={state === 'held' ? 'warning' : 'neutral'}>{t(`held.badge.${state}`)}</Badge>{' '}
        {heldFor ? t(`held.reason.${heldFor}`) : t(`held.toAuthor.${state}`)}
      </p>
      {reviews && (
        <div className="flex flex-wrap gap-2">
          {verdict('release')}
          {verdict('discard')}
        </div>
      )}
    </div>
  );
}

export function Thread({ conversation, actions }: ThreadProps): ReactNode {
  const { t } = useTranslation('conversations');
  const partyName = usePartyName();
  const timeText = useTimeText();
  const { kind, side, messages } = conversation;

  return (
    <ol aria-label={t('thread.title')} aria-live="polite" className="space-y-3 dense:space-y-2">
      {messages.map((message, index) => (
        <li
          key={message.id}
          className={classes(
            'rounded-2xl border p-3.5 dense:rounded-xl dense:p-2.5',
            message.from === side ? 'ml-6 sm:ml-16' : 'mr-6 sm:mr-16',
            message.from === side && message.state === 'delivered' ? 'bg-accent-soft' : 'bg-white',
            message.state === 'delivered' ? 'border-line' : 'border-dashed border-edge',
          )}
        >
          <p className="flex flex-wrap items-center gap-x-2 text-sm">
            {message.from === 'staff' && <BadgeCheck className="-mr-1 size-4 text-accent" />}
            <span className="min-w-0 font-semibold">{partyName(conversation, message.from)}</span>
            {kind === 'claim' && index === 0 && message.from === 'sender' && (
              <Badge tone="neutral">{t('thread.proof')}</Badge>
            )}
            <time dateTime={message.createdAt} className="text-muted">
              {timeText(message.createdAt)}
            </time>
          </p>
          <p className="mt-1 whitespace-pre-line">{message.text}</p>
          <Undelivered conversation={conversation} message={message} actions={actions} />
        </li>
      ))}
    </ol>
  );
}
