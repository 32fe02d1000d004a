import type { TenantView } from '@reunion/contracts';
import { ActionDialog, TextField } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { platformApi, tenantQuery } from './queries.ts';

interface DeleteDialogProps {
  tenant: TenantView;
  onClose: () => void;
}

export function DeleteDialog({
  tenant: { id, name, slug },
  onClose,
}: DeleteDialogProps): ReactNode {
  const { t } = useTranslation('operator');
  const queryClient = useQueryClient();
  const [typed, setTyped] = useState('');
  const confirm = typed.trim();
  const deletion = useMutation({
    mutationFn: () => platformApi('DELETE /tenants/:id', { params: { id }, query: { confirm } }),
    onSuccess(marked) {
      queryClient.setQueryData(tenantQuery(id).queryKey, marked);
      onClose();
    },
  });

  return (
    <ActionDialog
      title={t('standing.deleteQuestion', { name })}
      action={t('standing.deleteForGood')}
      destructive
      disabled={confirm !== slug}
      busy={deletion.isPending}
      error={deletion.error}
      onSubmit={() => deletion.mutate()}
      onClose={onClose}
    >
      <p>{t('standing.deleteWarning')}</p>

      <TextField
        name="confirm"
        label={t('standing.typeSlug', { slug })}
        value={typed}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setTyped(target.value)}
      />
    </ActionDialog>
  );
}
