import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTreeChange } from './use-tree-change.ts';

export function RemoveDialog({
  path,
  onClose,
}: {
  path: string[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('place-editor');
  const name = path.at(-1) ?? '';
  const { send, busy, failure } = useTreeChange(async () => {
    await api('DELETE /places', { query: { path: path.join('/') } });
    return t('remove.done', { name });
  }, onClose);

  return (
    <ActionDialog
      title={t('remove.title', { name })}
      action={t('remove.action')}
      destructive
      busy={busy}
      onSubmit={() => send()}
      onClose={onClose}
    >
      <p>{t('remove.means')}</p>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </ActionDialog>
  );
}
