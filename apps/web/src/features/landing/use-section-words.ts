import type { WordedSection } from '@reunion/contracts/home-sections';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';
import { useOwnText } from './use-own-text.ts';

interface SectionWords {
  title: string;
  /** Empty unless the admin has written one. */
  text: string;
}

export function useSectionWords(section: WordedSection): SectionWords {
  const { t } = useTranslation('landing');
  const { title = '', text = '' } = usePortal().home.words[section] ?? {};
  const ownText = useOwnText();
  return { title: ownText(title) || t(`${section}.title`), text: ownText(text) };
}
