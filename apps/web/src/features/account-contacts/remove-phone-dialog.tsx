import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changeViewer } from '../accounts/change-viewer.ts';
import { useLeave } from '../accounts/logout-button.tsx';
import { signInsQuery } from '../profile/queries.ts';

export function RemovePhoneDialog({
  phone,
  onClose,
}: {
  phone: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('account-contacts');
  const queryClient = useQueryClient();
  const leave = useLeave('replaceable');
  const remove = useMutation({
    // It ends the sign-ins that a text began, and only the server knows whether this is one.
    mutationFn: () => api('DELETE /me/phone').then(() => api('GET /me')),
    async onSuccess({ user }) {
      onClose();
      if (user) {
        changeViewer(queryClient, user);
        void queryClient.invalidateQueries(signInsQuery);
      } else {
        await leave();
      }
      toast(t(user ? 'remove.done' : 'remove.signedOut'));
    },
  });

  return (
    <ActionDialog
      destructive
      title={t('remove.question')}
      action={t('remove.action')}
      busy={remove.isPending}
      error={remove.error}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      <p>{t('remove.means', { phone })}</p>
      <p>{t('remove.reports')}</p>
    </ActionDialog>
  );
}
