import { ArrowUpRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Departure } from '../decisions/decision.ts';

export function useOpenReport(): (id: string) => Departure {
  const { t } = useTranslation('desk');
  return (id) => ({ shortcut: 'o', label: t('open'), icon: ArrowUpRight, to: `/reports/${id}` });
}
