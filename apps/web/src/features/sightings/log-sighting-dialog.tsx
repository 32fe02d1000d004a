import { todayIn } from '@reunion/contracts/calendar';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { ActionDialog, TextArea, TextField, toast } from '@reunion/ui';
import { newIdempotencyKey } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SightingPhotoField } from '../conversations/sighting-photo-field.tsx';
import { useCaseChanged } from '../decisions/queries.ts';
import { useDraftForm } from '../drafts/use-draft-form.ts';
import { useDraftPhoto } from '../drafts/use-draft-photo.ts';
import { useIsShrinking } from '../report-form/use-shrink-photos.ts';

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
  const shrinking = useIsShrinking();
  const draftName = `logged-sighting:${id}`;
  const [photo, setPhoto] = useDraftPhoto(draftName);
  // The key is kept with the text, so that saving again after a reload makes no second sighting.
  const blank = { ...BLANK, seenOn: today, key: newIdempotencyKey() };
  const form = useDraftForm(draftName, blank, async ({ key, seenTime, ...body }) => {
    await api('POST /reports/:id/sightings', {
      params: { id },
      headers: { 'idempotency-key': key },
      body: { ...body, seenTime: seenTime || null },
      files: { field: 'photo', bodyField: 'sighting', items: photo ? [photo] : [] },
    });
    await changed();
  });

  function choosePhoto(chosen: File | undefined): void {
    form.keep();
    setPhoto(chosen);
  }

  function finish(): void {
    toast(t('log.done'));
    onClose();
  }

  // The return type is inferred, so that it fits both kinds of field.
  const field = (name: keyof typeof BLANK) => ({
    ...form.field(name),
    label: t(`log.fields.${name}`),
    autoComplete: 'off',
  });

  return (
    <ActionDialog
      title={t('log.title')}
      action={t('log.save')}
      busy={form.sending.isPending}
      waiting={shrinking}
      error={form.failure}
      onSubmit={() => form.submit(finish)}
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
      <SightingPhotoField label={t('log.photo')} photo={photo} onChange={choosePhoto} />
    </ActionDialog>
  );
}
