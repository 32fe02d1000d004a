import { ActionDialog, Checkbox, FieldGroup } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, useChange } from './queries.ts';
import { SecretDialog } from './secret-dialog.tsx';

const OVERLAPS = [
  { name: 'day', hours: 24 },
  { name: 'now', hours: 0 },
] as const;

export function RotateDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('webhooks');
  const [overlapHours, setOverlapHours] = useState(24);
  const [secret, setSecret] = useState('');
  const rotate = useChange(
    () => client('POST /endpoints/:id/secrets', { params: { id }, body: { overlapHours } }),
    (answer) => setSecret(answer.secret),
  );

  if (secret) return <SecretDialog secret={secret} onClose={onClose} />;
  return (
    <ActionDialog
      title={t('rotate.title')}
      action={t('rotate.action')}
      busy={rotate.isPending}
      error={rotate.error}
      onSubmit={() => rotate.mutate()}
      onClose={onClose}
    >
      <FieldGroup name="overlap" label={t('rotate.question')}>
        {OVERLAPS.map(({ name, hours }) => (
          <Checkbox
            key={name}
            type="radio"
            name="overlap"
            label={t(`rotate.${name}`)}
            checked={overlapHours === hours}
            onChange={() => setOverlapHours(hours)}
          />
        ))}
      </FieldGroup>
    </ActionDialog>
  );
}
