import type { NewFlag } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, Checkbox, Dialog, FieldGroup, TextArea } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDraftForm } from '../drafts/use-draft-form.ts';

const REASONS: NewFlag['reason'][] = [
  'wrong',
  'scam',
  'privacy',
  'offensive',
  'duplicate',
  'other',
];

interface FlagDialogProps {
  reportId: string;
  onClose: () => void;
}

export default function FlagDialog({ reportId, onClose }: FlagDialogProps): ReactNode {
  const { t } = useTranslation(['flags', 'ui']);
  const form = useDraftForm(`flag:${reportId}`, { reason: 'other', text: '' }, (typed) =>
    api('POST /reports/:id/flags', {
      params: { id: reportId },
      body: { ...typed, reason: REASONS.find((known) => known === typed.reason) ?? 'other' },
    }),
  );
  const { name, value, onChange } = form.field('reason');

  if (form.sending.isSuccess) {
    return (
      <Dialog title={t('sent.title')} onClose={onClose}>
        <p>{t('sent.text')}</p>
      </Dialog>
    );
  }
  return (
    <ActionDialog
      title={t('title')}
      action={t('send')}
      cancelLabel={t('ui:close')}
      busy={form.sending.isPending}
      error={form.failure}
      onSubmit={() => form.submit()}
      onClose={onClose}
    >
      <FieldGroup name={name} label={t('question')} hint={t('hint')}>
        {REASONS.map((reason) => (
          <Checkbox
            key={reason}
            type="radio"
            name={name}
            value={reason}
            label={t(`reason.${reason}`)}
            checked={reason === value}
            onChange={onChange}
          />
        ))}
      </FieldGroup>
      <TextArea {...form.field('text')} label={t('text')} optional maxLength={2000} />
    </ActionDialog>
  );
}
