import { type TextingView, type TextSettings, textSettingsSchema } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { FormSection, TextField, toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SaveBar } from '../settings/save-bar.tsx';
import { CountryList } from './country-list.tsx';
import { textingQuery } from './queries.ts';

/** People group thousands with spaces, commas or points. */
function readBudget(typed: string): number | undefined {
  if (!/^(\d+|\d{1,3}([\s,.]\d{3})+)$/.test(typed.trim())) return undefined;
  return textSettingsSchema.shape.dailyBudget.safeParse(Number(typed.replaceAll(/\D/g, ''))).data;
}

export function LimitsForm({ texting }: { texting: TextingView }): ReactNode {
  const { t } = useTranslation(['texts', 'settings']);
  const queryClient = useQueryClient();
  const [changes, setChanges] = useState<{
    countries?: string[];
    picked?: string;
    budget?: string;
  }>({});
  const [checked, setChecked] = useState(false);
  const {
    countries: listed = texting.countries,
    picked = '',
    budget = String(texting.dailyBudget),
  } = changes;
  // Someone who chooses a country and saves has meant to add it.
  const countries = picked ? [...listed, picked] : listed;
  const dailyBudget = readBudget(budget);
  const unsaved =
    dailyBudget !== texting.dailyBudget || String(countries) !== String(texting.countries);

  const save = useMutation({
    async mutationFn(edited: TextSettings) {
      // What was not touched is read afresh, so that another admin's change to it stays.
      const now = await api('GET /tenant/texts');
      const body = {
        countries: (changes.countries || picked ? edited : now).countries,
        dailyBudget: (changes.budget ? edited : now).dailyBudget,
      };
      return api('PUT /tenant/texts', { body });
    },
    onSuccess(saved) {
      queryClient.setQueryData(textingQuery.queryKey, saved);
      setChanges({});
      toast(t('settings:saved'));
    },
  });

  function change(more: typeof changes): void {
    setChanges({ ...changes, ...more });
    setChecked(false);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setChecked(true);
    if (dailyBudget !== undefined && countries.length > 0) save.mutate({ countries, dailyBudget });
  }

  return (
    <form noValidate onSubmit={submit}>
      <FormSection title={t('limits.title')}>
        <CountryList
          codes={listed}
          picked={picked}
          error={checked && countries.length === 0 ? t('limits.noCountry') : undefined}
          onChange={change}
        />
        <TextField
          name="dailyBudget"
          label={t('limits.budget')}
          hint={t('limits.budgetHint')}
          error={checked && dailyBudget === undefined ? t('limits.badBudget') : undefined}
          inputMode="numeric"
          autoComplete="off"
          value={budget}
          onChange={({ target }) => change({ budget: target.value })}
        />
      </FormSection>
      {/* In a box of its own it stays in place, and does not slide over the form as that appears. */}
      <div className="mt-3">
        <SaveBar unsaved={unsaved} busy={save.isPending} error={save.error} />
      </div>
    </form>
  );
}
