import type { EditableCategory } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import { ActionDialog, ErrorSummary, PageHeader, useErrorText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { SaveBar } from '../settings/save-bar.tsx';
import { CategorySettings } from './category-settings.tsx';
import { definitionOf } from './draft.ts';
import { FormPreview } from './form-preview.tsx';
import { PropertyList } from './property-list.tsx';
import { useBuilder } from './use-builder.ts';

const PERIODS = ['holdDays', 'expiresAfterDays', 'deletesAfterDays'] as const;

interface CategoryBuilderProps {
  category: EditableCategory;
  onReload: () => void;
}

export function CategoryBuilder({ category, onReload }: CategoryBuilderProps): ReactNode {
  const { t } = useTranslation('categories');
  const errorText = useErrorText();
  const wording = useCategoryWording();
  const builder = useBuilder(category);
  const { saved, draft, saving } = builder;
  const { error } = saving;
  const errors = [...builder.errors].flatMap(([fieldId, message]) => {
    const [owner, field] = fieldId.split('.');
    const property = draft.properties.find(({ id }) => id === owner);
    // Its property has since been removed.
    if (field && !property) return [];
    const period = PERIODS.find((name) => name === owner);
    const label = property
      ? property.label || t('questions.unnamed')
      : t(period ? `rules.${period}` : owner === 'properties' ? 'questions.title' : 'name');
    return [{ fieldId, text: t('summaryLine', { label, message }) }];
  });

  return (
    <>
      <PageHeader title={wording.name(saved)} lead={t(saved.enabled ? 'lead' : 'leadOff')} />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-2">
        <form
          noValidate
          className="space-y-3"
          onSubmit={(event) => {
            event.preventDefault();
            builder.save();
          }}
        >
          {errors.length > 0 && <ErrorSummary key={builder.refusals} errors={errors} />}
          {/* What is typed during a save would be replaced by its answer. */}
          <fieldset disabled={saving.isPending} className="min-w-0 space-y-3">
            <PropertyList builder={builder} />
            <CategorySettings builder={builder} />
          </fieldset>
          <SaveBar
            unsaved={builder.unsaved}
            busy={saving.isPending}
            error={
              isProblem(error, 'invalid_input', 'wider_unconfirmed', 'category_changed')
                ? null
                : error
            }
          />
        </form>
        <FormPreview category={definitionOf(draft, saved)} />
      </div>
      {isProblem(error, 'wider_unconfirmed') && (
        <ActionDialog
          title={t('wider.question')}
          action={t('wider.confirm')}
          destructive
          onSubmit={() => saving.mutate({ confirmWider: true })}
          onClose={saving.reset}
        >
          <p>{`${errorText(error)} ${t('wider.warning')}`}</p>
        </ActionDialog>
      )}
      {isProblem(error, 'category_changed') && (
        <ActionDialog
          title={t('conflict.question')}
          action={t('conflict.reload')}
          onSubmit={onReload}
          onClose={saving.reset}
        >
          <p>{t('conflict.warning')}</p>
        </ActionDialog>
      )}
    </>
  );
}
