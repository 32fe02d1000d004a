import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** What there is to search by, among the kinds of report that the portal takes. */
export function useSearchHint(): string {
  const { t } = useTranslation('landing');
  const { subjects } = usePortal();
  const [only = 'item'] = subjects;
  if (subjects.length < 2) return t(`search.${only}`);
  return t(subjects.includes('item') ? 'search.any' : 'search.document');
}
