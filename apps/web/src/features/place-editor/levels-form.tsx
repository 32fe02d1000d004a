import { MAX_PLACE_LEVELS, placeLevelsSchema, publicPlaceDepth } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import {
  ActionDialog,
  Button,
  FormSection,
  SelectField,
  TextField,
  useLabelText,
} from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SaveBar } from '../settings/save-bar.tsx';
import { LevelPresets } from './level-presets.tsx';
import { useSaveLevels } from './use-save-levels.ts';

export function LevelsForm(): ReactNode {
  const { t } = useTranslation('place-editor');
  const labelText = useLabelText();
  const portal = usePortal();
  const saved = { placeLevels: portal.placeLevels, publicPlaceDepth: publicPlaceDepth(portal) };
  const form = useZodForm({ schema: placeLevelsSchema, defaultValues: saved });
  const { submit, question, busy, error } = useSaveLevels(form.reset);
  const { placeLevels, publicPlaceDepth: depth } = form.watch();

  function setLevels(levels: string[]): void {
    form.reset({ placeLevels: levels, publicPlaceDepth: Math.min(depth, levels.length - 1) });
  }

  const { withdrawn = [], deeperReports = 0 } = question?.effect ?? {};
  const warnings = [
    withdrawn.length > 0 && t('levels.withdrawn', { names: withdrawn.join(', ') }),
    deeperReports > 0 && t('levels.deeper', { number: deeperReports }),
  ];
  const unsaved =
    depth !== saved.publicPlaceDepth || placeLevels.join('\n') !== saved.placeLevels.join('\n');

  return (
    <>
      <form
        noValidate
        className="space-y-4"
        onSubmit={form.handleSubmit((levels) => submit(levels))}
      >
        <FormSection title={t('levels.title')}>
          <p className="text-muted">{t('levels.lead')}</p>
          <LevelPresets onChoose={setLevels} />
          <div className="grid grid-cols-2 gap-3">
            {placeLevels.map((_, level) => (
              <TextField
                key={level}
                {...form.field(`placeLevels.${level}`)}
                label={t('levels.level', { number: level + 1 })}
                autoComplete="off"
              />
            ))}
          </div>
          <div className="flex flex-wrap gap-2">
            <Button
              variant="quiet"
              size="small"
              icon={Plus}
              disabled={placeLevels.length === MAX_PLACE_LEVELS}
              onClick={() => setLevels([...placeLevels, ''])}
            >
              {t('levels.add')}
            </Button>
            <Button
              variant="quiet"
              size="small"
              icon={Minus}
              disabled={placeLevels.length === 1}
              onClick={() => setLevels(placeLevels.slice(0, -1))}
            >
              {t('levels.remove')}
            </Button>
          </div>
          <SelectField
            name="publicPlaceDepth"
            label={t('depth.label')}
            hint={t('depth.hint')}
            value={depth}
            onChange={({ target }) => form.setValue('publicPlaceDepth', Number(target.value))}
          >
            <option value={0}>{t('depth.none')}</option>
            {placeLevels.slice(0, -1).map((name, level) => (
              <option key={level} value={level + 1}>
                {t('depth.downTo', { level: labelText(name) })}
              </option>
            ))}
          </SelectField>
        </FormSection>
        <SaveBar unsaved={unsaved} busy={busy} error={error} />
      </form>
      {question && (
        <ActionDialog
          title={t('levels.question')}
          action={t('levels.confirm')}
          busy={busy}
          onSubmit={question.confirm}
          onClose={question.cancel}
        >
          <p>{warnings.filter(Boolean).join(' ')}</p>
        </ActionDialog>
      )}
    </>
  );
}
