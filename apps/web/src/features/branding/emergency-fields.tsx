import { MAX_EMERGENCY_NUMBERS } from '@reunion/contracts';
import { Button, FormSection, IconButton, TextField } from '@reunion/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { ContentPartProps } from './own-text-field.tsx';

export function EmergencyFields({
  form: { control, field },
}: Pick<ContentPartProps, 'form'>): ReactNode {
  const { t } = useTranslation(['branding', 'app']);
  const { fields, append, remove } = useFieldArray({ control, name: 'emergencyNumbers' });

  return (
    <FormSection title={t('emergency.title')}>
      <p className="text-muted">{t('emergency.lead')}</p>
      {fields.map(({ id, service }, index) => (
        <fieldset
          key={id}
          aria-label={t('emergency.entry', { position: index + 1 })}
          className="grid min-w-0 grid-cols-[minmax(0,3fr)_minmax(0,2fr)_auto] items-end gap-2"
        >
          {service === 'police' || service === 'child-helpline' ? (
            // These two are translated for each reader, so their names are not the tenant's to edit.
            <p className="flex min-h-12 items-center font-semibold dense:min-h-9">
              {t(`app:services.${service}`)}
            </p>
          ) : (
            <TextField
              {...field(`emergencyNumbers.${index}.service`)}
              label={t('emergency.service')}
            />
          )}
          <TextField
            {...field(`emergencyNumbers.${index}.number`)}
            label={t('emergency.number')}
            type="tel"
          />
          <IconButton
            icon={Trash2}
            label={t('emergency.remove', { position: index + 1 })}
            onClick={() => remove(index)}
          />
        </fieldset>
      ))}
      {fields.length < MAX_EMERGENCY_NUMBERS && (
        <Button variant="secondary" icon={Plus} onClick={() => append({ service: '', number: '' })}>
          {t('emergency.add')}
        </Button>
      )}
    </FormSection>
  );
}
