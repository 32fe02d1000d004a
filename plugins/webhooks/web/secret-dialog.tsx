import { Button, CopyField, Dialog } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function SecretDialog({
  secret,
  onClose,
}: {
  secret: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('webhooks');

  return (
    <Dialog
      title={t('secret.title')}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t('secret.done')}</Button>}
    >
      <p>{t('secret.text')}</p>
      <CopyField label={t('secret.label')} value={secret} />
    </Dialog>
  );
}
