import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, TextField } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useTreeChange } from './use-tree-change.ts';

export function RenameDialog({
  path,
  onClose,
}: {
  path: string[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('place-editor');
  const old = path.at(-1) ?? '';
  const [name, setName] = useState(old);
  const { send, busy, failure } = useTreeChange(async () => {
    const { reports } = await api('PATCH /places', { body: { path, name } });
    return t('rename.done', { number: reports });
  }, onClose);

  return (
    <ActionDialog
      title={t('rename.title', { name: old })}
      action={t('rename.action')}
      busy={busy}
      onSubmit={send}
      onClose={onClose}
    >
      <TextField
        name="name"
        label={t('rename.label')}
        hint={t('rename.hint')}
        error={failure}
        autoComplete="off"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </ActionDialog>
  );
}
