import { useTranslation } from 'react-i18next';

export function useSheetUrl(
  reportId: string,
  sheet: 'poster' | 'label',
): (format: 'pdf' | 'png') => string {
  const { language } = useTranslation('posters').i18n;
  const path = `/api/v1/plugins/posters/reports/${encodeURIComponent(reportId)}/${sheet}`;
  return (format) => `${path}?format=${format}&language=${language}`;
}
