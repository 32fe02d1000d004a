import { TextField } from '@reunion/ui';
import { Combobox } from '@reunion/ui/combobox';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useController, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { PathOption, usePlaceMatches } from '../places/place-search.tsx';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { namesOf } from './form-values.ts';
import { PhotoField } from './photo-field.tsx';
import type { FieldsProps } from './report-fields.tsx';

/** For a phone without a camera. A name that was typed stays in view, since it will be sent. */
function Names({ form, rules }: FieldsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const wording = useCategoryWording();
  const { photos, report } = useWatch({ control: form.control });
  return namesOf(rules).map((definition) => {
    const name = `report.properties.${definition.key}` as const;
    const { onChange, ...field } = form.field(name);
    if (photos?.length && !report?.properties?.[definition.key]) return null;
    return (
      <TextField
        key={name}
        {...field}
        label={wording.label(definition)}
        hint={t('card.nameHint')}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => {
          form.clearErrors('photos');
          void onChange(event);
        }}
      />
    );
  });
}

function RoughPlace({ form }: FieldsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const name = 'report.place';
  const { value = [], onChange } = useController({ control: form.control, name }).field;
  const [typed, setTyped] = useState('');
  const { paths = [] } = usePlaceMatches(typed);

  function change(place: string[], text = ''): void {
    setTyped(text);
    onChange(place);
    form.clearErrors(name);
  }

  return (
    <Combobox
      name={name}
      label={t('card.place')}
      hint={t('card.placeHint')}
      error={form.errorOf(name) ?? form.errorOf(`${name}.0`)}
      value={value.filter(Boolean).toReversed().join(', ')}
      options={paths}
      renderOption={(path) => <PathOption path={path} />}
      onType={(text) => change([text], text)}
      onChoose={change}
    />
  );
}

function NumberOrAddress({ form }: FieldsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const [part, setPart] = useState<'phone' | 'email'>('phone');
  const other = part === 'phone' ? 'email' : 'phone';
  const field = form.field(`report.contact.${part}`);
  const type = part === 'phone' ? 'tel' : 'email';

  function swap(): void {
    form.setValue(`report.contact.${part}`, '');
    form.clearErrors('report.contact');
    flushSync(() => setPart(other));
    document.getElementById(`report.contact.${other}`)?.focus();
  }

  // That neither is given is a complaint about the number, so its box must be there to lead to.
  if (part === 'email' && form.errorOf('report.contact.phone')) setPart('phone');

  return (
    <div>
      <TextField
        key={part}
        {...field}
        label={t(`card.${part}`)}
        hint={t('card.contactHint')}
        type={type}
        autoComplete={type}
      />
      <button type="button" className="min-h-11 text-left link" onClick={swap}>
        {t(`card.use.${other}`)}
      </button>
    </div>
  );
}

/** All that a guest is asked about a document that they found. Staff read the rest off the photo. */
export function CardFields(props: FieldsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const { form, rules } = props;
  return (
    <div className="space-y-5 card p-4 sm:p-7">
      <PhotoField form={form} rules={rules} />
      <Names {...props} />
      {rules.placeLevels.length > 0 ? (
        <RoughPlace {...props} />
      ) : (
        <TextField
          {...form.field('report.comment')}
          label={t('card.place')}
          hint={t('form.commentHint')}
          optional
          autoComplete="off"
        />
      )}
      <NumberOrAddress {...props} />
    </div>
  );
}
