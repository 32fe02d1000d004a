import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Statement } from '../../features/landing/statement.tsx';

const TOPICS = ['using', 'testing', 'limits', 'help'] as const;

export default function AccessibilityPage(): ReactNode {
  const { t } = useTranslation(['pages', 'app']);
  return (
    <Statement
      title={t('app:nav.accessibility')}
      lead={t('accessibility.lead')}
      topics={TOPICS.map((topic) => ({
        title: t(`accessibility.${topic}.title`),
        text: t(`accessibility.${topic}.text`),
      }))}
    />
  );
}
