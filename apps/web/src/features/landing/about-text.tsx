import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwnText } from './use-own-text.ts';

export function AboutText(): ReactNode {
  const { t } = useTranslation('pages');
  const { name, about, subjects } = usePortal();
  const fallback = subjects.includes('person') ? 'about.fallback' : 'about.fallbackWithoutPeople';
  const text = useOwnText()(about) || t(fallback, { portal: name });
  return (
    <div className="space-y-4 text-lg/relaxed whitespace-pre-line">
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}
