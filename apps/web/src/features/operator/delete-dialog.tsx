import type { TenantView } from '@reunion/contracts';
import { Button, Dialog, ErrorNotice, TextField } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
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
  const { t } = useTranslation(['operator', 'ui']);
  const queryClient = useQueryClient();
  const formId = useId();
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
    <Dialog
      title={t('standing.deleteQuestion', { name })}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('ui:cancel')}
          </Button>
          <Button
            type="submit"
            form={formId}
            variant="danger"
            disabled={confirm !== slug}
            busy={deletion.isPending}
          >
            {t('standing.deleteForGood')}
          </Button>
        </>
      }
    >
      <p>{t('standing.deleteWarning')}</p>
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          deletion.mutate();
        }}
      >
        <TextField
          name="confirm"
          label={t('standing.typeSlug', { slug })}
          value={typed}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
      <ErrorNotice error={deletion.error} />
    </Dialog>
  );
}
