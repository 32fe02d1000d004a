import type { TenantView } from '@reunion/contracts';
import { Badge } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES = { active: 'success', suspended: 'warning', deleting: 'danger' } as const;

export function StatusBadge({ status }: Pick<TenantView, 'status'>): ReactNode {
  const { t } = useTranslation('operator');
  return <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}
