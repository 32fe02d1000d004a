import type { UserView } from '@reunion/contracts';
import { profileSchema } from '@reunion/contracts/accounts';
import { LANGUAGE_NAMES, languageFor, offeredLanguages } from '@reunion/contracts/languages';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FieldGrid, FormSection, SelectField, toast } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { changeViewer } from '../accounts/change-viewer.ts';
import { NameFields } from '../accounts/name-fields.tsx';

export function DetailsForm({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('user');
  const queryClient = useQueryClient();
  const portal = usePortal();
  const { firstName, lastName } = user;
  const language = languageFor(portal, user.language);
  const { field, handleSubmit, setValue } = useZodForm({
    schema: profileSchema,
    defaultValues: { firstName, lastName, language },
  });
  // The top bar's switcher changes the same setting.
  useEffect(() => setValue('language', language), [language, setValue]);
  const save = useMutation({
    mutationFn: (body: z.output<typeof profileSchema>) => api('PATCH /me', { body }),
    onSuccess: (saved) => {
      changeViewer(queryClient, saved);
      toast(t('profile.saved'));
    },
  });

  return (
    <form noValidate onSubmit={handleSubmit((body) => save.mutate(body))}>
      <FormSection title={t('profile.details')}>
        <FieldGrid>
          <NameFields field={field} />
          <SelectField {...field('language')} label={t('profile.language')}>
            {offeredLanguages(portal).map((code) => (
              <option key={code} value={code} lang={code}>
                {LANGUAGE_NAMES[code]}
              </option>
            ))}
          </SelectField>
        </FieldGrid>
        <ErrorNotice error={save.error} />
        <Button type="submit" className="max-sm:w-full" busy={save.isPending}>
          {t('profile.save')}
        </Button>
      </FormSection>
    </form>
  );
}
