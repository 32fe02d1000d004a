import { api } from '@reunion/plugin-sdk/web';
import { Checkbox, FieldGroup } from '@reunion/ui';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EntryForm } from '../casework/entry-form.tsx';
import { Fold } from '../casework/fold.tsx';
import { Timeline } from '../casework/timeline.tsx';
import { useCaseChanged } from '../decisions/queries.ts';

const WAYS = ['phoned', 'met', 'written'] as const;

function ContactForm({ reportId: id }: { reportId: string }): ReactNode {
  const { t } = useTranslation('cases');
  const name = useId();
  const changed = useCaseChanged();
  const [way, setWay] = useState<(typeof WAYS)[number]>('phoned');

  return (
    <EntryForm
      key={id}
      draftName={`family-contact:${id}`}
      texts={{
        label: t('contact.what'),
        hint: t('contact.hint'),
        submit: t('contact.log'),
        saved: t('contact.done'),
      }}
      save={(text) => api('POST /reports/:id/contacts', { params: { id }, body: { way, text } })}
      onSaved={changed}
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
    </EntryForm>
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
