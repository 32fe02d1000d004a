import type { ReportView } from '@reunion/contracts';
import { api, useViewer } from '@reunion/plugin-sdk/web';
import { ActionDialog, TextArea, TextField, useReportWording } from '@reunion/ui';
import { newIdempotencyKey } from '@reunion/ui/form';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keepTipLink } from '../drafts/tip-links.ts';
import { useDraftForm } from '../drafts/use-draft-form.ts';
import { NeverPay } from './never-pay.tsx';
import { MY_CONVERSATIONS } from './queries.ts';
import { purposeOfTip } from './tip-purpose.ts';
import { TipSent } from './tip-sent.tsx';

interface TipDialogProps {
  report: ReportView;
  onClose: () => void;
}

export default function TipDialog({ report, onClose }: TipDialogProps): ReactNode {
  const { t } = useTranslation(['conversations', 'app', 'ui']);
  const { user } = useViewer();
  const { title } = useReportWording();
  const queryClient = useQueryClient();
  const purpose = purposeOfTip(report);

  // The key is kept with the text, so that sending again after a reload makes no second tip.
  const blank = { text: '', name: '', email: '', phone: '', key: newIdempotencyKey() };
  const form = useDraftForm(`tip:${report.id}`, blank, async ({ key, ...body }) => {
    const headers = { 'idempotency-key': key };
    const tip = await api('POST /reports/:id/tips', { params: { id: report.id }, headers, body });
    // Here, so that it is kept even if the dialog was closed before the answer came.
    if (!user) {
      const { id, accessKey } = tip;
      keepTipLink({ id, accessKey, reportId: report.id, sentAt: new Date().toISOString() });
    }
    void queryClient.invalidateQueries({ queryKey: MY_CONVERSATIONS });
    return { ...tip, gaveEmail: body.email !== '' };
  });

  if (form.sending.data) {
    return <TipSent tip={form.sending.data} toStaff={purpose === 'known'} onClose={onClose} />;
  }
  return (
    <ActionDialog
      title={t(`app:tip.${purpose}`)}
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
      <TextField
        {...form.field('name')}
        label={t('tip.name')}
        optional
        autoComplete="name"
        maxLength={200}
      />
      {!user && (
        <TextField
          {...form.field('email')}
          label={t('tip.email')}
          hint={t('tip.emailHint')}
          optional
          type="email"
          autoComplete="email"
        />
      )}
      <TextField
        {...form.field('phone')}
        label={t('tip.phone')}
        hint={t('tip.phoneHint')}
        optional
        type="tel"
        autoComplete="tel"
        maxLength={40}
      />
    </ActionDialog>
  );
}
