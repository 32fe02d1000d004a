import type { ReportView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function UnconfirmedContact({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('standing');
  const { canEdit, contact, contactConfirmed, status } = report;
  const searching = status === 'open' || status === 'pending';
  if (!canEdit || !searching || !contact?.email || contactConfirmed) return null;
  return <Notice>{t('unconfirmed', { email: contact.email })}</Notice>;
}
