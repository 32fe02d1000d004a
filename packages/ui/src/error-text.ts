import { readIssue } from '@reunion/contracts/messages';
import { ApiError, NetworkError } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** Puts any failure into words for the person who met it. */
export function useErrorText(): (error: unknown) => string {
  const { t } = useTranslation('ui');
  return (error) => {
    if (error instanceof NetworkError) return t('offline');
    if (!(error instanceof ApiError)) return t('unexpected');

    const { code, detail, params } = error.problem;
    return t(`problems.${code}`, { defaultValue: detail, replace: params });
  };
}

/** Puts a field's packed issue into words. */
export function useIssueText(): (packed: string) => string {
  const { t } = useTranslation('ui');
  return (packed) => {
    const { code, message, params } = readIssue(packed);
    return t(`fields.${code}`, { defaultValue: message, replace: params });
  };
}
