import { useDocumentTitle } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextLink } from '../../features/alerts/text-link.tsx';
import { useLinkSecret } from '../../features/shell/use-link-secret.ts';

export default function TextLinkPage(): ReactNode {
  const { t } = useTranslation('alerts');
  // A phone may take the full stop after a link for a part of it.
  const key = useLinkSecret()?.replace(/\W+$/, '') ?? '';
  useDocumentTitle(t('text.title'));
  return (
    <div className="mx-auto max-w-lg px-4 py-8 sm:py-14">
      <div className="grid grid-cols-1 gap-3 card p-5 sm:p-9">
        <h1 className="text-3xl heading">{t('text.title')}</h1>
        <TextLink key={key} linkKey={key} />
      </div>
    </div>
  );
}
