import {
  type CategoryDefinition,
  categoryWording,
  type PropertyType,
  type ReportView,
} from '@reunion/contracts';

/** Numbers, dates and addresses mean nothing to the model, and keyword search finds them. */
const WORDY: PropertyType[] = ['text', 'longText', 'select', 'multiSelect'];

const wording = categoryWording({ language: 'en', dateOrder: 'day-first' }, {});

/** All that is embedded of a report's text. An embedding can be probed, so it holds nothing hidden. */
export function publicWords(report: ReportView, category: CategoryDefinition): string {
  const values = category.properties
    .filter(({ type, visibility }) => visibility === 'public' && WORDY.includes(type))
    .map((property) => wording.value(property, report.properties[property.key]));
  const kind = category.key === 'item' ? '' : wording.name(category);
  return [kind, ...values, report.comment].filter(Boolean).join(', ');
}
