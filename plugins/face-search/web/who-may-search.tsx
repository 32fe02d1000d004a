import { api, portalQuery, usePortal } from '@reunion/plugin-sdk/web';
import { Button, Checkbox, ErrorNotice, FieldGroup, Notice, toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

const ID = 'face-search';
const CHOICES = ['visitor', 'user', 'staff', 'nobody'] as const;
type Choice = (typeof CHOICES)[number];

export default function WhoMaySearch(): ReactNode {
  const { t } = useTranslation(ID);
  const queryClient = useQueryClient();
  const portal = usePortal();
  const access = portal.plugins.find(({ id }) => id === ID)?.access;
  const saved = CHOICES.find((choice) => choice === access) ?? 'nobody';
  const [chosen = saved, setChosen] = useState<Choice>();
  const save = useMutation({
    mutationFn: () =>
      api('PUT /tenant/plugins/:id', {
        params: { id: ID },
        body:
          chosen === 'nobody'
            ? { enabled: false }
            : { enabled: true, settings: { access: chosen } },
      }),
    async onSuccess() {
      await queryClient.invalidateQueries(portalQuery);
      toast(t('policy.saved'));
    },
  });

  if (!portal.subjects.includes('person')) return null;
  return (
    <form
      className="space-y-5 card p-4 sm:p-7 dense:space-y-3 dense:rounded-xl dense:p-5"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <h2 className="text-xl heading dense:text-base">{t('title')}</h2>
      <FieldGroup name="photo-search" label={t('policy.question')} hint={t('policy.hint')}>
        {CHOICES.map((choice) => (
          <Checkbox
            key={choice}
            type="radio"
            name="photo-search"
            label={t(`policy.${choice}`)}
            checked={choice === chosen}
            onChange={() => setChosen(choice)}
          />
        ))}
      </FieldGroup>
      {chosen === 'nobody' && <Notice tone="warning">{t('policy.nobodyMeans')}</Notice>}
      <ErrorNotice error={save.error} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <Button
          type="submit"
          variant={chosen === saved ? 'secondary' : 'primary'}
          busy={save.isPending}
        >
          {t('policy.save')}
        </Button>
        {chosen !== saved && <p className="text-muted">{t('policy.unsaved')}</p>}
      </div>
    </form>
  );
}
