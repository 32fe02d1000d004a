import type { SettingsChanges } from '@reunion/contracts';
import { useZodForm, type ZodForm } from '@reunion/ui/form';
import type { BaseSyntheticEvent } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import { showBrand } from '../../site.ts';
import { useSaveSettings } from '../settings/use-save-settings.ts';

export interface SettingsForm<Values extends FieldValues> extends ZodForm<Values, SettingsChanges> {
  submit: (event: BaseSyntheticEvent) => Promise<unknown>;
  saveBar: { unsaved: boolean; busy: boolean; error: Error | null };
}

/** Sends only the settings that were edited, so that another admin's changes to the rest stay. */
export function useSettingsForm<Values extends FieldValues>(
  schema: z.ZodType<SettingsChanges, Values>,
  defaultValues: DefaultValues<Values>,
): SettingsForm<Values> {
  const form = useZodForm({ schema, defaultValues });
  const { isDirty, defaultValues: saved } = form.formState;
  const save = useSaveSettings();

  const submit = form.handleSubmit((settings) => {
    const sent = structuredClone(form.getValues());
    const before = new Map(Object.entries(saved ?? {}));
    const edited = Object.entries(settings).filter(
      ([key]) => JSON.stringify(sent[key]) !== JSON.stringify(before.get(key)),
    );
    save.mutate(Object.fromEntries(edited), {
      onSuccess(portal) {
        showBrand(portal);
        // What was typed while the answer was on its way stays, and counts as unsaved.
        const typed = form.getValues();
        form.reset(sent);
        form.reset(typed, { keepDefaultValues: true });
      },
    });
  });

  return {
    ...form,
    submit,
    saveBar: { unsaved: isDirty, busy: save.isPending, error: save.error },
  };
}
