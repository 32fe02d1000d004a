import { api } from '@reunion/plugin-sdk/web';
import { Button, Checkbox, ErrorNotice, FieldGroup, TextArea, toast } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Fold } from '../casework/fold.tsx';
import { Timeline } from '../casework/timeline.tsx';
import { useCaseChanged } from '../decisions/queries.ts';
import { useDraftFields } from '../drafts/use-draft-fields.ts';

const WAYS = ['phoned', 'met', 'written'] as const;

function ContactForm({ reportId: id }: { reportId: string }): ReactNode {
  const { t } = useTranslation('cases');
  const name = useId();
  const changed = useCaseChanged();
  const [way, setWay] = useState<(typeof WAYS)[number]>('phoned');
  // A phone may end the browser while the call is made.
  const typed = useDraftFields(`family-contact:${id}`, { text: '' });
  const logging = useMutation({
    mutationFn: () =>
      api('POST /reports/:id/contacts', { params: { id }, body: { way, ...typed.values } }),
    onSuccess() {
      typed.clear();
      toast(t('contact.done'));
      return changed();
    },
  });
  const issue = serverFieldError(logging.error, 'text');

  return (
    <form
      noValidate
      className="max-w-xl space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        logging.mutate();
      }}
    >
      <FieldGroup name={`${name}way`} label={t('contact.how')}>
        <div className="-mt-2 flex flex-wrap gap-x-5">
          {WAYS.map((option) => (
            <Checkbox
              key={option}
              type="radio"
              name={`${name}way`}
              label={t(`contact.ways.${option}`)}
              checked={option === way}
              onChange={() => setWay(option)}
            />
          ))}
        </div>
      </FieldGroup>
      <TextArea
        name={name}
        label={t('contact.what')}
        hint={t('contact.hint')}
        rows={2}
        maxLength={5000}
        error={issue}
        value={typed.values.text}
        onChange={({ target }) => {
          typed.change('text', target.value);
          if (logging.isError) logging.reset();
        }}
      />
      {!issue && <ErrorNotice error={logging.error} />}
      <Button type="submit" variant="secondary" busy={logging.isPending}>
        {t('contact.log')}
      </Button>
    </form>
  );
}

export function FamilyContacts({ reportId }: { reportId: string }): ReactNode {
  const { t } = useTranslation('casework');
  return (
    <Fold title={t('contacts.title')}>
      <ContactForm reportId={reportId} />
      <Timeline reportId={reportId} contactsOnly />
    </Fold>
  );
}
