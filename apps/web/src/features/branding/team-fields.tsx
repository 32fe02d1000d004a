import { MAX_TEAM_MEMBERS } from '@reunion/contracts';
import { Button, FormSection, IconButton, TextField } from '@reunion/ui';
import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { NO_VERSIONS } from './content-values.ts';
import { type ContentPartProps, OwnTextField } from './own-text-field.tsx';

export function TeamFields(part: ContentPartProps): ReactNode {
  const { t } = useTranslation('branding');
  const { control, field } = part.form;
  const { fields, append, remove, move } = useFieldArray({ control, name: 'team' });

  return (
    <FormSection title={t('team.title')}>
      <p className="text-muted">{t('team.lead')}</p>
      {fields.map(({ id }, index) => {
        const position = index + 1;
        return (
          <fieldset
            key={id}
            aria-label={t('team.member', { position })}
            className="min-w-0 space-y-3 border-t border-line pt-3"
          >
            <div className="flex items-end gap-1">
              <div className="min-w-0 flex-1">
                <TextField
                  {...field(`team.${index}.name`)}
                  label={t('team.name')}
                  autoComplete="off"
                />
              </div>
              {index > 0 && (
                <IconButton
                  icon={ArrowUp}
                  label={t('team.up', { position })}
                  onClick={() => move(index, index - 1)}
                />
              )}
              <IconButton
                icon={Trash2}
                label={t('team.remove', { position })}
                onClick={() => remove(index)}
              />
            </div>
            <OwnTextField {...part} name={`team.${index}.role`} label={t('team.role')} />
            <OwnTextField {...part} name={`team.${index}.bio`} label={t('team.bio')} rows={2} />
          </fieldset>
        );
      })}
      {fields.length < MAX_TEAM_MEMBERS && (
        <Button
          variant="secondary"
          icon={Plus}
          onClick={() => append({ name: '', role: NO_VERSIONS, bio: NO_VERSIONS })}
        >
          {t('team.add')}
        </Button>
      )}
    </FormSection>
  );
}
