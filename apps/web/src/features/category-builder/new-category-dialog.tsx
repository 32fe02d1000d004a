import { type CategoryDefinition, categorySchema, type Subject } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, Checkbox, ErrorNotice, FieldGroup, TextField } from '@reunion/ui';
import { serverFieldError, serverIssues, useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { keyFrom } from './key-from.ts';
import { useCategoryWritten } from './queries.ts';
import { STARTERS } from './starters.ts';

const SUBJECTS: Subject[] = ['item', 'document', 'person'];

interface NewCategoryDialogProps {
  categories: CategoryDefinition[];
  onClose: () => void;
}

export function NewCategoryDialog({ categories, onClose }: NewCategoryDialogProps): ReactNode {
  const { t } = useTranslation('categories');
  const navigate = useNavigate();
  const written = useCategoryWritten();
  const form = useZodForm({
    schema: categorySchema.pick({ name: true, subject: true }),
    defaultValues: { name: '', subject: 'item' },
  });
  const adding = useMutation({
    mutationFn({ name, subject }: { name: string; subject: Subject }) {
      const key = keyFrom(
        name,
        categories.map((category) => category.key),
      );
      return api('POST /categories', { body: { key, name, subject, ...STARTERS[subject] } });
    },
    onSuccess: ({ key }) => navigate(`/admin/categories/${key}`),
    onError(error) {
      const message = serverIssues(error).get('name');
      if (message) form.setError('name', { message }, { shouldFocus: true });
    },
    // Also after a refusal, which may mean that another admin has just added the same one.
    onSettled: written,
  });

  return (
    <ActionDialog
      title={t('add.title')}
      action={t('add.submit')}
      busy={adding.isPending}
      onSubmit={form.handleSubmit((values) => adding.mutate(values))}
      onClose={onClose}
    >
      <TextField
        {...form.field('name')}
        label={t('name')}
        hint={t('add.nameHint')}
        maxLength={80}
        autoComplete="off"
      />
      <FieldGroup name="subject" label={t('add.subject')} hint={t('add.subjectHint')}>
        {SUBJECTS.map((subject) => (
          <Checkbox
            key={subject}
            {...form.register('subject')}
            type="radio"
            value={subject}
            label={t(`subjects.${subject}`)}
          />
        ))}
      </FieldGroup>
      <ErrorNotice
        error={serverFieldError(adding.error, 'name') ? null : adding.error}
        title={serverFieldError(adding.error, 'key') && t('add.taken')}
      />
    </ActionDialog>
  );
}
