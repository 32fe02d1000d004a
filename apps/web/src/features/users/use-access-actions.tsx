import type { UserView } from '@reunion/contracts';
import { api, useViewer } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { RowButton } from '@reunion/ui/table';
import { useMutation } from '@tanstack/react-query';
import { Eraser, ShieldOff, UserRoundCheck, UserRoundX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { loginOf } from '../accounts/account-names.ts';
import { DecisionDialog } from '../decisions/decision-dialog.tsx';
import { useUsersWritten } from './queries.ts';

const setDisabled = (disabled: boolean) => (id: string) =>
  api('PATCH /users/:id', { params: { id }, body: { disabled } });

const ACTIONS = {
  disable: { icon: UserRoundX, run: setDisabled(true) },
  enable: { icon: UserRoundCheck, run: setDisabled(false) },
  erase: { icon: Eraser, run: (id: string) => api('POST /users/:id/erase', { params: { id } }) },
  reset: {
    icon: ShieldOff,
    run: (id: string) => api('DELETE /users/:id/two-step', { params: { id } }),
  },
};

interface Request {
  action: keyof typeof ACTIONS;
  user: UserView;
}

/** Disabling, enabling and erasing an account, and resetting its two-step verification, each after asking. */
export function useAccessActions(onFailed: (error: Error) => void): {
  buttons: (user: UserView) => ReactNode;
  dialog: ReactNode;
} {
  const { t } = useTranslation(['people', 'decisions']);
  const viewer = useViewer().user;
  const written = useUsersWritten();
  const [asked, setAsked] = useState<Request>();
  const change = useMutation({
    mutationFn: ({ action, user }: Request): Promise<unknown> => ACTIONS[action].run(user.id),
    onSuccess(_, { action }) {
      toast(t(`access.${action}.done`));
      written();
    },
    onError: onFailed,
    onSettled: () => setAsked(undefined),
  });

  const button = (action: Request['action'], user: UserView): ReactNode => (
    <RowButton
      icon={ACTIONS[action].icon}
      label={t(`access.${action}.label`)}
      rowName={loginOf(user)}
      onClick={() => setAsked({ action, user })}
    />
  );

  return {
    buttons: (user) => (
      <>
        {user.twoStep === 'on' && user.id !== viewer?.id && button('reset', user)}
        {button(user.disabled ? 'enable' : 'disable', user)}
        {user.id !== viewer?.id && button('erase', user)}
      </>
    ),
    dialog: asked && (
      <DecisionDialog
        intents={
          asked.action === 'erase' ? [{ action: 'erase-account', userId: asked.user.id }] : []
        }
        seen={[]}
        destructive={asked.action !== 'enable'}
        title={t(`access.${asked.action}.question`)}
        action={t(`access.${asked.action}.label`)}
        busy={change.isPending}
        onAgree={() => change.mutate(asked)}
        onClose={() => setAsked(undefined)}
      >
        <p>{t(`access.${asked.action}.warning`, { email: loginOf(asked.user) })}</p>
      </DecisionDialog>
    ),
  };
}
