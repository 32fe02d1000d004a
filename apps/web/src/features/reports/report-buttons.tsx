import { usePortal } from '@reunion/plugin-sdk/web';
import { ActionCard } from '@reunion/ui';
import { HandHeart, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIRECTIONS } from './vocabulary.ts';

const ICONS = { lost: Megaphone, found: HandHeart };

export function ReportButtons(): ReactNode {
  const { t } = useTranslation();
  const withPeople = usePortal().subjects.includes('person');
  return DIRECTIONS.map((direction) => (
    <ActionCard
      key={direction}
      to={`/post?direction=${direction}`}
      icon={ICONS[direction]}
      title={t(`chooser.${direction}.title`)}
      description={t(
        withPeople ? `chooser.${direction}.summary` : `offered.withoutPeople.${direction}`,
      )}
    />
  ));
}
