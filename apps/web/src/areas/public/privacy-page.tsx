import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Statement } from '../../features/landing/statement.tsx';
import { usePhotoSearchOffered } from '../../features/landing/use-photo-search-offered.ts';

const TOPICS = [
  'reports',
  'found',
  'photoSearch',
  'matching',
  'messages',
  'alerts',
  'texts',
  'keeping',
  'device',
] as const;

export default function PrivacyPage(): ReactNode {
  const { t } = useTranslation(['pages', 'app']);
  const { name, sendsTexts } = usePortal();
  const photoSearch = usePhotoSearchOffered();
  const applies: Record<string, boolean | undefined> = { photoSearch, texts: sendsTexts };
  return (
    <Statement
      title={t('app:nav.privacy')}
      lead={t('privacy.lead', { portal: name })}
      topics={TOPICS.filter((topic) => applies[topic] ?? true).map((topic) => ({
        title: t(`privacy.${topic}.title`),
        text: t(`privacy.${topic}.text`),
      }))}
    />
  );
}
