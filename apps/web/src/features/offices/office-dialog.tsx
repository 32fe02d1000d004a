import { newOfficeSchema, type OfficeView } from '@reunion/contracts';
import { z } from '@reunion/contracts/zod';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, TextArea, TextField, toast } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { officesQuery } from './use-offices.ts';

const schema = newOfficeSchema.extend({
  shelves: z.string().transform((text, ctx) => {
    const lines = text.split('\n').filter((line) => line.trim());
    const { data = [], error } = newOfficeSchema.shape.shelves.safeParse(lines);
    // The lines share one field, so the fault of any is filed under that.
    if (error) ctx.addIssue({ code: 'custom', message: error.issues[0]?.message });
    return data;
  }),
});

/** Only what was changed, so that two admins' edits do not undo each other. */
function changesTo(office: OfficeView, typed: z.output<typeof schema>): Partial<typeof typed> {
  const before = new Map<string, unknown>(Object.entries(office));
  return Object.fromEntries(
    Object.entries(typed).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)),
    ),
  );
}

interface OfficeDialogProps {
  /** Without it, the dialog adds one. */
  office?: OfficeView;
  onClose: () => void;
}

export function OfficeDialog({ office, onClose }: OfficeDialogProps): ReactNode {
  const { t } = useTranslation('offices');
  const queryClient = useQueryClient();
  const { name = '', address = '', hours = '', phone = '', shelves = [] } = office ?? {};
  const { field, submit, busy, failure } = useSubmitForm({
    schema,
    defaultValues: { name, address, hours, phone, shelves: shelves.join('\n') },
    serverFields: ['name', 'address', 'hours', 'phone', 'shelves'],
    send: (typed) =>
      (office
        ? api('PATCH /offices/:id', { params: { id: office.id }, body: changesTo(office, typed) })
        : api('POST /offices', { body: typed })
      ).finally(() => queryClient.invalidateQueries(officesQuery)),
    onSent(saved) {
      toast(t('form.saved', { name: saved.name }));
      onClose();
    },
  });

  return (
    <ActionDialog
      title={t(office ? 'form.edit' : 'form.add')}
      action={t('form.save')}
      busy={busy}
      error={failure}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="text-muted">{t('form.public')}</p>
      <TextField {...field('name')} label={t('form.name')} autoComplete="off" />
      <TextField {...field('address')} label={t('form.address')} autoComplete="off" />
      <TextField {...field('hours')} label={t('form.hours')} hint={t('form.hoursHint')} optional />
      <TextField
        {...field('phone')}
        label={t('form.phone')}
        type="tel"
        autoComplete="off"
        optional
      />
      <TextArea
        {...field('shelves')}
        label={t('form.shelves')}
        hint={t('form.shelvesHint')}
        rows={4}
        optional
      />
    </ActionDialog>
  );
}
