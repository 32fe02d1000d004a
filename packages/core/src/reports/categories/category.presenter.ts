import type { CategoryDefinition, EditableCategory } from '@reunion/contracts';
import type { Category } from '../../model/category.entity.ts';

export function presentCategory(category: Category): CategoryDefinition {
  const { key, name, translations, subject, enabled, properties } = category;
  const { nameRequired, photoRequired, fullPlaceRequired, expiresAfterDays, deletesAfterDays } =
    category;
  return {
    key,
    name,
    translations,
    subject,
    enabled,
    properties,
    nameRequired,
    photoRequired,
    fullPlaceRequired,
    expiresAfterDays,
    deletesAfterDays,
    holdDays: category.holdDays,
  };
}

export function presentEditable(category: Category): EditableCategory {
  return { ...presentCategory(category), version: category.version, archived: category.archived };
}
