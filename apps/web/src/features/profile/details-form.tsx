import type { UserView } from '@reunion/contracts';
import { profileSchema } from '@reunion/contracts/accounts';
import { LANGUAGE_NAMES, languageFor, offeredLanguages } from '@reunion/contracts/languages';
import { z } from '@reunion/contracts/zod';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FieldGrid, FormSection, SelectField, toast } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { changeViewer } from '../accounts/change-viewer.ts';
import { NameFields } from '../accounts/name-fields.tsx';

// An account that began with a number may have one name or none. Only what it lacks may stay empty.
const schema = profileSchema.extend({ firstName: z.string().trim(), lastName: z.string().trim() });

export function DetailsForm({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation(['user', 'accounts']);
  const queryClient = useQueryClient();
  const portal = usePortal();
  const { firstName, lastName } = user;
  const language = languageFor(portal, user.language);
  const { field, submit, busy, failure, setValue } = useSubmitForm({
    schema,
    defaultValues: { firstName, lastName, language },
    serverFields: ['firstName', 'lastName'],
    send: (typed) =>
      api('PATCH /me', {
        body: {
          language: typed.language,
          ...((typed.firstName || firstName) && { firstName: typed.firstName }),
          ...((typed.lastName || lastName) && { lastName: typed.lastName }),
        },
      }),
    onSent(saved) {
      changeViewer(queryClient, saved);
      toast(t('profile.saved'));
    },
  });
  // The top bar's switcher changes the same setting.
  useEffect(() => setValue('language', language), [language, setValue]);

  return (
    <form noValidate onSubmit={submit}>
      <FormSection title={t('profile.details')}>
        <FieldGrid>
          <NameFields field={field} />
          <SelectField
            {...field('language')}
            label={t(user.phone ? 'accounts:account.language' : 'profile.language')}
          >
            {offeredLanguages(portal).map((code) => (
              <option key={code} value={code} lang={code}>
                {LANGUAGE_NAMES[code]}
              </option>
            ))}
          </SelectField>
        </FieldGrid>
        <ErrorNotice error={failure} />
        <Button type="submit" className="max-sm:w-full" busy={busy}>
          {t('profile.save')}
        </Button>
      </FormSection>
    </form>
  );
}
