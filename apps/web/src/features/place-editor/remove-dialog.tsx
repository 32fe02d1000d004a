import { api } from '@reunion/plugin-sdk/web';
import { Button, Dialog, Notice } from '@reunion/ui';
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
  const { t } = useTranslation(['place-editor', 'ui']);
  const name = path.at(-1) ?? '';
  const { send, busy, failure } = useTreeChange(async () => {
    await api('DELETE /places', { query: { path: path.join('/') } });
    return t('remove.done', { name });
  }, onClose);

  return (
    <Dialog
      title={t('remove.title', { name })}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('ui:cancel')}
          </Button>
          <Button variant="danger" busy={busy} onClick={() => send()}>
            {t('remove.action')}
          </Button>
        </>
      }
    >
      <p>{t('remove.means')}</p>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </Dialog>
  );
}
