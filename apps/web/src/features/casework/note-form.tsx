import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, TextArea, toast, useIssueText } from '@reunion/ui';
import { serverIssues } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { timelineQuery } from './queries.ts';

export function NoteForm({ reportId: id }: { reportId: string }): ReactNode {
  const { t } = useTranslation('casework');
  const queryClient = useQueryClient();
  const issueText = useIssueText();
  const [text, setText] = useState('');
  const adding = useMutation({
    mutationFn: () => api('POST /reports/:id/notes', { params: { id }, body: { text } }),
    onSuccess() {
      setText('');
      toast(t('timeline.added'));
      return queryClient.invalidateQueries({ queryKey: timelineQuery(id).queryKey });
    },
  });
  const issue = serverIssues(adding.error).get('text');

  return (
    <form
      noValidate
      className="max-w-xl space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        adding.mutate();
      }}
    >
      <TextArea
        name={useId()}
        label={t('timeline.note')}
        hint={t('timeline.noteHint')}
        rows={2}
        error={issue && issueText(issue)}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          if (adding.isError) adding.reset();
        }}
      />
      {!issue && <ErrorNotice error={adding.error} />}
      <Button type="submit" variant="secondary" busy={adding.isPending}>
        {t('timeline.add')}
      </Button>
    </form>
  );
}
