import { Button, FormSection } from '@reunion/ui';
import { ArchiveRestore, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { archivedOf, draftOfProperty, type DraftProperty, newProperty } from './draft.ts';
import { PropertyRow } from './property-row.tsx';
import type { Builder } from './use-builder.ts';

/** The id of the button that adds one, which also answers for the list as a whole. */
const ADD = 'properties';

export function PropertyList({ builder }: { builder: Builder }): ReactNode {
  const { t } = useTranslation('categories');
  const wording = useCategoryWording();
  const { draft, saved, change } = builder;
  const archived = archivedOf(draft, saved);

  function append(property: DraftProperty): void {
    flushSync(() => {
      change({ properties: [...draft.properties, property] });
      builder.setOpenIds([property.id]);
    });
    document.getElementById(`${property.id}.label`)?.focus();
  }

  function remove(property: DraftProperty): void {
    change({ properties: draft.properties.filter((other) => other !== property) });
    document.getElementById(ADD)?.focus();
  }

  return (
    <>
      <FormSection title={t('questions.title')}>
        <p className="text-muted">{t('questions.lead')}</p>
        <ol className="divide-y divide-line rounded-xl border border-line empty:hidden">
          {draft.properties.map((property) => (
            <PropertyRow
              key={property.id}
              builder={builder}
              property={property}
              onRemove={() => remove(property)}
            />
          ))}
        </ol>
        <Button id={ADD} variant="secondary" icon={Plus} onClick={() => append(newProperty())}>
          {t('questions.add')}
        </Button>
      </FormSection>
      {archived.length > 0 && (
        <FormSection title={t('archived.title')}>
          <p className="text-muted">{t('archived.lead')}</p>
          <ul className="divide-y divide-line">
            {archived.map((property) => (
              <li key={property.key} className="flex items-center justify-between gap-3 py-2">
                <span className="min-w-0 truncate font-semibold">{wording.label(property)}</span>
                <Button
                  variant="secondary"
                  size="small"
                  icon={ArchiveRestore}
                  aria-label={t('archived.restoreOne', { label: wording.label(property) })}
                  onClick={() => append(draftOfProperty(property))}
                >
                  {t('archived.restore')}
                </Button>
              </li>
            ))}
          </ul>
        </FormSection>
      )}
    </>
  );
}
