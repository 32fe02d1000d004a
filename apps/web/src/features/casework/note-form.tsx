import { api } from '@reunion/plugin-sdk/web';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EntryForm } from './entry-form.tsx';
import { timelineQuery } from './queries.ts';

export function NoteForm({ reportId: id }: { reportId: string }): ReactNode {
  const { t } = useTranslation('casework');
  const queryClient = useQueryClient();
  return (
    <EntryForm
      key={id}
      draftName={`note:${id}`}
      texts={{
        label: t('timeline.note'),
        hint: t('timeline.noteHint'),
        submit: t('timeline.add'),
        saved: t('timeline.added'),
      }}
      save={(text) => api('POST /reports/:id/notes', { params: { id }, body: { text } })}
      onSaved={() => queryClient.invalidateQueries({ queryKey: timelineQuery(id).queryKey })}
    />
  );
}
