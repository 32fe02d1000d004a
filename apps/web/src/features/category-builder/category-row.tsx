import type { CategoryDefinition } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, Badge, ErrorNotice, Switch, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { SUBJECT_ICONS } from '../reports/vocabulary.ts';
import { useCategoryWritten } from './queries.ts';

export function CategoryRow({ category }: { category: CategoryDefinition }): ReactNode {
  const { t } = useTranslation('categories');
  const wording = useCategoryWording();
  const written = useCategoryWritten();
  const [asking, setAsking] = useState(false);
  const { key, subject, enabled, properties } = category;
  const name = wording.name(category);
  const Icon = SUBJECT_ICONS[subject];
  const switching = useMutation({
    mutationFn: (on: boolean) =>
      api('PATCH /categories/:key', { params: { key }, body: { enabled: on } }),
    async onSuccess(_, on) {
      await written();
      toast(t(on ? 'switch.isOn' : 'switch.isOff', { name }));
    },
    onSettled: () => setAsking(false),
  });

  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex items-center gap-3">
        <Link
          to={`/admin/categories/${key}`}
          className="group flex min-w-0 flex-1 items-center gap-3 rounded-lg"
        >
          <span className="grid size-10 shrink-0 place-items-center rounded-full bg-accent-soft text-accent">
            <Icon className="size-5" strokeWidth={1.6} />
          </span>
          <span className="min-w-0">
            <span className="block truncate font-semibold group-hover:underline">{name}</span>
            <span className="block truncate text-sm text-muted">
              {properties.map(wording.label).join(' · ')}
            </span>
          </span>
        </Link>
        {!enabled && <Badge tone="neutral">{t('switch.off')}</Badge>}
        <Switch
          label={t('switch.label', { name })}
          checked={enabled}
          onChange={(on) => (on ? switching.mutate(true) : setAsking(true))}
        />
      </div>
      <ErrorNotice error={switching.error} />
      {asking && (
        <ActionDialog
          title={t('switch.question', { name })}
          action={t('switch.confirm')}
          busy={switching.isPending}
          onSubmit={() => switching.mutate(false)}
          onClose={() => setAsking(false)}
        >
          <p>{t('switch.warning')}</p>
        </ActionDialog>
      )}
    </li>
  );
}
