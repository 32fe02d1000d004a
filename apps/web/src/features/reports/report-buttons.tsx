import { ActionCard } from '@reunion/ui';
import { HandHeart, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIRECTIONS } from './vocabulary.ts';

const ICONS = { lost: Megaphone, found: HandHeart };

export function ReportButtons(): ReactNode {
  const { t } = useTranslation();
  return DIRECTIONS.map((direction) => (
    <ActionCard
      key={direction}
      to={`/post?direction=${direction}`}
      icon={ICONS[direction]}
      title={t(`chooser.${direction}.title`)}
      description={t(`chooser.${direction}.summary`)}
    />
  ));
}
