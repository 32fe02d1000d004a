import { api } from '@reunion/plugin-sdk/web';
import { Button, Dialog, TextField } from '@reunion/ui';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useTreeChange } from './use-tree-change.ts';

export function RenameDialog({
  path,
  onClose,
}: {
  path: string[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['place-editor', 'admin']);
  const formId = useId();
  const old = path.at(-1) ?? '';
  const [name, setName] = useState(old);
  const { send, busy, failure } = useTreeChange(async () => {
    const { reports } = await api('PATCH /places', { body: { path, name } });
    return t('rename.done', { number: reports });
  }, onClose);

  return (
    <Dialog
      title={t('rename.title', { name: old })}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('admin:table.cancel')}
          </Button>
          <Button type="submit" form={formId} busy={busy}>
            {t('rename.action')}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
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
      </form>
    </Dialog>
  );
}
