import { Button, ErrorNotice, TextArea, toast } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { useDraftFields } from '../drafts/use-draft-fields.ts';

interface Props {
  /** What is typed outlives the page, since a phone may end the browser during a call. */
  draftName: string;
  texts: Record<'label' | 'hint' | 'submit' | 'saved', string>;
  save: (text: string) => Promise<unknown>;
  onSaved: () => Promise<unknown>;
  /** Fields above the text. */
  children?: ReactNode;
}

/** Adds a text to a report's timeline. */
export function EntryForm({ draftName, texts, save, onSaved, children }: Props): ReactNode {
  const typed = useDraftFields(draftName, { text: '' });
  const saving = useMutation({
    mutationFn: () => save(typed.values.text),
    onSuccess() {
      typed.clear();
      toast(texts.saved);
      return onSaved();
    },
  });
  const issue = serverFieldError(saving.error, 'text');

  return (
    <form
      noValidate
      className="max-w-xl space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate();
      }}
    >
      {children}
      <TextArea
        name={useId()}
        label={texts.label}
        hint={texts.hint}
        rows={2}
        error={issue}
        value={typed.values.text}
        onChange={({ target }) => {
          typed.change('text', target.value);
          if (saving.isError) saving.reset();
        }}
      />
      {!issue && <ErrorNotice error={saving.error} />}
      <Button type="submit" variant="secondary" busy={saving.isPending}>
        {texts.submit}
      </Button>
    </form>
  );
}
