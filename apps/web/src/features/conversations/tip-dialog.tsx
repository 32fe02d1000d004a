import type { ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, TextArea, useReportWording } from '@reunion/ui';
import { newIdempotencyKey } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDraftForm } from '../drafts/use-draft-form.ts';
import { NeverPay } from './never-pay.tsx';
import { SenderFields } from './sender-fields.tsx';
import { purposeOfTip } from './tip-purpose.ts';
import { TipSent } from './tip-sent.tsx';
import { useKeepTip } from './use-keep-tip.ts';

interface TipDialogProps {
  report: ReportView;
  onClose: () => void;
}

export default function TipDialog({ report, onClose }: TipDialogProps): ReactNode {
  const { t } = useTranslation(['conversations', 'app', 'ui']);
  const { title } = useReportWording();
  const keepTip = useKeepTip(report.id);
  const purpose = purposeOfTip(report);

  // The key is kept with the text, so that sending again after a reload makes no second tip.
  const blank = { text: '', name: '', email: '', phone: '', key: newIdempotencyKey() };
  const form = useDraftForm(`tip:${report.id}`, blank, async ({ key, ...body }) => {
    const headers = { 'idempotency-key': key };
    const tip = await api('POST /reports/:id/tips', { params: { id: report.id }, headers, body });
    keepTip(tip);
    return { ...tip, gaveEmail: body.email !== '' };
  });

  if (form.sending.data) {
    return <TipSent tip={form.sending.data} toStaff={purpose === 'known'} onClose={onClose} />;
  }
  return (
    <ActionDialog
      title={t(purpose === 'seen' ? 'tip.aboutPerson' : `app:tip.${purpose}`)}
      action={t('reply.send')}
      cancelLabel={t('ui:close')}
      busy={form.sending.isPending}
      error={form.failure}
      onSubmit={() => form.submit()}
      onClose={onClose}
    >
      <p className="text-sm text-muted">
        {t('about', { title: title(report), reference: report.reference })}{' '}
        {t(purpose === 'known' ? 'tip.staffOnly' : 'tip.relayed')}
      </p>
      <TextArea
        {...form.field('text')}
        label={t('tip.text')}
        hint={t(`tip.hint.${purpose}`)}
        rows={4}
        maxLength={2000}
      />
      <NeverPay />
      <SenderFields field={form.field} />
    </ActionDialog>
  );
}
