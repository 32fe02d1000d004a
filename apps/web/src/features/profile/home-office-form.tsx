import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FieldGrid, FormSection, toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { changeViewer } from '../accounts/change-viewer.ts';
import { OfficeSelect } from '../offices/office-select.tsx';
import { useOpenOffices } from '../offices/use-offices.ts';

export function HomeOfficeForm({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('offices');
  const queryClient = useQueryClient();
  const [chosen, choose] = useState<string | null>();
  const officeId = chosen === undefined ? user.officeId : chosen;
  const saving = useMutation({
    mutationFn: () => api('PATCH /me', { body: { officeId } }),
    onSuccess(saved) {
      changeViewer(queryClient, saved);
      choose(undefined);
      toast(t('home.saved'));
    },
  });
  if (useOpenOffices().length === 0) return null;

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate();
      }}
    >
      <FormSection title={t('home.title')}>
        <FieldGrid>
          <OfficeSelect name="officeId" hint={t('home.hint')} value={officeId} onChange={choose} />
        </FieldGrid>
        <ErrorNotice error={saving.error} />
        <Button type="submit" className="max-sm:w-full" busy={saving.isPending}>
          {t('home.save')}
        </Button>
      </FormSection>
    </form>
  );
}
