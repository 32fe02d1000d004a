import { useTranslation } from 'react-i18next';

/**
 * Translates the built-in name of a category, property, option or place level.
 * A name that the tenant wrote is shown as it was written.
 */
export function useLabelText(): (label: string) => string {
  const { t } = useTranslation('ui');
  const texts = new Map<string, string>(Object.entries(t('labels', { returnObjects: true })));
  return (label) => texts.get(label) ?? label;
}
