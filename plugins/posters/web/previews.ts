import { isLanguage } from '@reunion/contracts/languages';
import { createClient } from '@reunion/plugin-sdk/web';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { endpoints, LabelsPreview, LabelsQuery, Preview } from '../endpoints.ts';

const client = createClient<typeof endpoints>('/api/v1/plugins/posters');

export function usePreview(
  id: string,
  sheet: 'poster' | 'label',
  format?: 'pdf' | 'png',
): UseQueryResult<Preview> {
  const { language } = useTranslation('posters').i18n;
  const query = { format, language: isLanguage(language) ? language : undefined };
  return useQuery({
    queryKey: ['posters', sheet, id, query],
    queryFn: () => client(`GET /reports/:id/${sheet}/preview`, { params: { id }, query }),
    // The report may be edited between two looks, and the download is always drawn afresh.
    staleTime: 0,
    gcTime: 0,
  });
}

export type LabelChoice = Omit<LabelsQuery, 'language'>;

export function useLabelsPreview(choice: LabelChoice): UseQueryResult<LabelsPreview> {
  const { language } = useTranslation('posters').i18n;
  const query = { ...choice, language: isLanguage(language) ? language : undefined };
  return useQuery({
    queryKey: ['posters', 'labels', query],
    queryFn: () => client('GET /labels/preview', { query }),
    gcTime: 0,
  });
}
