import { type OwnText, textIn } from '@reunion/contracts/languages';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** Picks the reader's version of a text that the tenant wrote. */
export function useOwnText(): (text: OwnText) => string {
  const { i18n } = useTranslation();
  const portal = usePortal();
  return (text) => textIn(portal, text, i18n.language);
}
