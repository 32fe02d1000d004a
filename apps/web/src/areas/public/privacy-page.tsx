import type { Subject } from '@reunion/contracts';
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

type Topic = { title: string; text: string } & Partial<Record<Subject, string>>;

export default function PrivacyPage(): ReactNode {
  const { t } = useTranslation(['pages', 'app']);
  const { name, sendsTexts, subjects } = usePortal();
  const photoSearch = usePhotoSearchOffered();
  const applies: Record<string, boolean | undefined> = {
    found: subjects.includes('person'),
    photoSearch,
    texts: sendsTexts,
  };
  return (
    <Statement
      title={t('app:nav.privacy')}
      lead={t('privacy.lead', { portal: name })}
      topics={TOPICS.filter((topic) => applies[topic] ?? true).map((key) => {
        const topic: Topic = t(`privacy.${key}`, { returnObjects: true });
        const more = subjects.flatMap((subject) => topic[subject] ?? []);
        return { title: topic.title, text: [topic.text, ...more].join('\n') };
      })}
    />
  );
}
