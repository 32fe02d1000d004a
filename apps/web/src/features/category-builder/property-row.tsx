import { classes } from '@reunion/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import type { DraftProperty } from './draft.ts';
import { MoveButtons } from './move-buttons.tsx';
import { PropertySettings } from './property-settings.tsx';
import type { Builder } from './use-builder.ts';

interface PropertyRowProps {
  builder: Builder;
  property: DraftProperty;
  onRemove: () => void;
}

export function PropertyRow({ builder, property, onRemove }: PropertyRowProps): ReactNode {
  const { t } = useTranslation('categories');
  const { saved, draft, openIds, errors } = builder;
  const { id, type, required, visibility } = property;
  const label = useCategoryWording().label(property) || t('questions.unnamed');
  const open = openIds.includes(id);
  const summary = [
    t(`types.${type}`),
    required.length > 0 && t('property.required'),
    visibility !== 'public' && t(`visibility.${visibility}`),
  ];

  return (
    <li>
      <div className="flex items-center pr-1">
        <button
          type="button"
          aria-expanded={open}
          className="flex min-h-14 min-w-0 flex-1 items-center gap-2 rounded-xl px-3 py-2 text-left"
          onClick={() => builder.setOpenIds(open ? openIds.filter((other) => other !== id) : [id])}
        >
          <ChevronRight className={classes('size-4 shrink-0 text-muted', open && 'rotate-90')} />
          <span className="min-w-0">
            <span className="block truncate font-semibold">{label}</span>
            <span className="block text-sm text-muted">{summary.filter(Boolean).join(' · ')}</span>
          </span>
        </button>
        <MoveButtons
          items={draft.properties}
          item={property}
          label={label}
          onChange={(properties) => builder.change({ properties })}
        />
      </div>
      {open && (
        <PropertySettings
          subject={draft.subject}
          saved={[...saved.properties, ...saved.archived].find(({ key }) => key === property.key)}
          property={property}
          change={(changes) => builder.changeProperty(id, changes)}
          field={(name) => ({ name: `${id}.${name}`, error: errors.get(`${id}.${name}`) })}
          onRemove={onRemove}
        />
      )}
    </li>
  );
}
