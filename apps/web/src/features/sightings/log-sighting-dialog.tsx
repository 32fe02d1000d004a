import { todayIn } from '@reunion/contracts/calendar';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import {
  ActionDialog,
  Button,
  FieldGroup,
  PhotoButton,
  shrinkPhoto,
  TextArea,
  TextField,
  toast,
} from '@reunion/ui';
import { newIdempotencyKey, serverFieldError } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCaseChanged } from '../decisions/queries.ts';
import { useDraftFields } from '../drafts/use-draft-fields.ts';

const BLANK = { place: '', seenOn: '', seenTime: '', text: '', name: '', phone: '' };

interface LogSightingDialogProps {
  reportId: string;
  onClose: () => void;
}

/** For a witness who phones or walks in. */
export function LogSightingDialog({ reportId: id, onClose }: LogSightingDialogProps): ReactNode {
  const { t } = useTranslation('sightings');
  const today = todayIn(usePortal().timeZone);
  const changed = useCaseChanged();
  const { values, change, clear } = useDraftFields(`logged-sighting:${id}`, {
    ...BLANK,
    seenOn: today,
  });
  const [key] = useState(newIdempotencyKey);
  // Shrunk once, so that a second attempt sends the same bytes and makes no second sighting.
  const photo = useMutation({ mutationFn: (file: File) => shrinkPhoto(file) });
  const sending = useMutation({
    mutationFn: () =>
      api('POST /reports/:id/sightings', {
        params: { id },
        headers: { 'idempotency-key': key },
        body: { ...values, seenTime: values.seenTime || null },
        files: { field: 'photo', bodyField: 'sighting', items: photo.data ? [photo.data] : [] },
      }),
    async onSuccess() {
      await changed();
      clear();
      toast(t('log.done'));
      onClose();
    },
  });

  // The return type is inferred, so that it fits both kinds of field.
  const field = (name: keyof typeof BLANK) => ({
    name,
    label: t(`log.fields.${name}`),
    error: serverFieldError(sending.error, name),
    value: values[name],
    autoComplete: 'off',
    onChange: ({ target }: { target: { value: string } }) => change(name, target.value),
  });

  return (
    <ActionDialog
      title={t('log.title')}
      action={t('log.save')}
      busy={sending.isPending || photo.isPending}
      error={sending.error}
      onSubmit={() => sending.mutate()}
      onClose={onClose}
    >
      <p className="text-muted">{t('log.hint')}</p>
      <TextField {...field('place')} maxLength={200} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field('seenOn')} type="date" max={today} />
        <TextField {...field('seenTime')} type="time" optional />
      </div>
      <TextArea {...field('text')} rows={2} maxLength={1700} optional />
      <TextField {...field('name')} maxLength={200} optional />
      <TextField {...field('phone')} type="tel" optional />
      <FieldGroup name="photo" label={t('log.photo')} optional>
        {photo.data ? (
          <Button
            variant="secondary"
            icon={X}
            className="wrap-anywhere"
            onClick={() => photo.reset()}
          >
            {t('log.removePhoto', { name: photo.data.name })}
          </Button>
        ) : (
          <PhotoButton
            source="files"
            variant="secondary"
            onPick={([file]) => file && photo.mutate(file)}
          />
        )}
      </FieldGroup>
    </ActionDialog>
  );
}
