import type { ReportView } from '@reunion/contracts';
import { todayIn } from '@reunion/contracts/calendar';
import { api, ApiError, usePortal } from '@reunion/plugin-sdk/web';
import { ActionDialog, TextArea, TextField, toast, useReportWording } from '@reunion/ui';
import { newIdempotencyKey } from '@reunion/ui/form';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDraftForm } from '../drafts/use-draft-form.ts';
import { useDraftPhoto } from '../drafts/use-draft-photo.ts';
import { useIsShrinking } from '../report-form/use-shrink-photos.ts';
import { NeverPay } from './never-pay.tsx';
import { SenderFields } from './sender-fields.tsx';
import { SightingPhotoField } from './sighting-photo-field.tsx';
import TipDialog from './tip-dialog.tsx';
import { TipSent } from './tip-sent.tsx';
import { useKeepTip } from './use-keep-tip.ts';

/** Photos have a rate limit of their own, past which the words alone are still taken. */
function mayGoWithoutPhoto(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  const { code, status } = error.problem;
  return code.startsWith('photo_') || status === 413 || status === 429;
}

interface SightingDialogProps {
  report: ReportView;
  onClose: () => void;
}

export default function SightingDialog({ report, onClose }: SightingDialogProps): ReactNode {
  const { t } = useTranslation(['conversations', 'app', 'ui']);
  const { title } = useReportWording();
  const today = todayIn(usePortal().timeZone);
  const keepTip = useKeepTip(report.id);
  const shrinking = useIsShrinking();
  const draftName = `sighting:${report.id}`;
  const [photo, setPhoto] = useDraftPhoto(draftName);
  const [photoRefused, setPhotoRefused] = useState(false);
  const [writesTip, setWritesTip] = useState(false);

  // The key is kept with the text, so that sending again after a reload makes no second sighting.
  const blank = {
    place: '',
    seenOn: today,
    seenTime: '',
    text: '',
    name: '',
    email: '',
    phone: '',
    key: newIdempotencyKey(),
  };
  const form = useDraftForm(draftName, blank, async ({ key, seenTime, ...body }) => {
    try {
      const { tip } = await api('POST /reports/:id/sightings', {
        params: { id: report.id },
        headers: { 'idempotency-key': key },
        body: { ...body, seenTime: seenTime || null },
        files: { field: 'photo', bodyField: 'sighting', items: photo ? [photo] : [] },
      });
      if (tip) keepTip(tip);
      return tip && { ...tip, gaveEmail: body.email !== '' };
    } catch (error) {
      if (photo && mayGoWithoutPhoto(error)) {
        setPhoto(undefined);
        setPhotoRefused(true);
      }
      throw error;
    }
  });

  function choosePhoto(chosen: File | undefined): void {
    form.keep();
    setPhoto(chosen);
    if (photoRefused) form.sending.reset();
    setPhotoRefused(false);
  }

  /** What staff send begins no conversation. */
  function closeIfLogged(tip: object | null): void {
    if (tip) return;
    toast(t('sighting.logged'));
    onClose();
  }

  if (writesTip) return <TipDialog report={report} onClose={onClose} />;
  if (form.sending.data)
    return <TipSent tip={form.sending.data} toStaff={false} onClose={onClose} />;
  return (
    <ActionDialog
      title={t('app:tip.seen')}
      action={t(photoRefused ? 'sighting.sendWithout' : 'reply.send')}
      cancelLabel={t('ui:close')}
      busy={form.sending.isPending}
      waiting={shrinking}
      error={form.failure}
      onSubmit={() => form.submit(closeIfLogged)}
      onClose={onClose}
    >
      {/* Takes the first focus, so that it is read before the way out below it. */}
      <div tabIndex={-1} className="text-sm">
        <p className="text-muted">
          {t('about', { title: title(report), reference: report.reference })} {t('tip.relayed')}{' '}
          <strong className="text-ink">{t('sighting.danger')}</strong>
        </p>
        <button
          type="button"
          className="min-h-11 text-left link"
          onClick={() => setWritesTip(true)}
        >
          {t('sighting.notSeen')}
        </button>
      </div>
      <TextField
        {...form.field('place')}
        label={t('sighting.place')}
        hint={t('sighting.placeHint')}
        autoComplete="off"
        maxLength={200}
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField {...form.field('seenOn')} label={t('sighting.day')} type="date" max={today} />
        <TextField {...form.field('seenTime')} label={t('sighting.time')} optional type="time" />
      </div>
      <SightingPhotoField
        label={t('sighting.photo')}
        hint={t('sighting.photoHint')}
        photo={photo}
        error={photoRefused ? t('sighting.photoRefused') : undefined}
        onChange={choosePhoto}
      />
      <TextArea
        {...form.field('text')}
        label={t('sighting.text')}
        hint={t('sighting.textHint')}
        optional
        maxLength={1700}
      />
      <NeverPay />
      <SenderFields field={form.field} />
    </ActionDialog>
  );
}
