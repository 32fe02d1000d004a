import { type CategoryWording, categoryWording } from '@reunion/contracts/category-wording';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

export function useCategoryWording(): CategoryWording {
  const { t, i18n } = useTranslation('ui');
  const { dateOrder } = usePortal();
  return categoryWording(
    { language: i18n.language, dateOrder },
    t('labels', { returnObjects: true }),
  );
}
