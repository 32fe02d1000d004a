import type { CaseView } from '@reunion/contracts';
import { Badge, useDateText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function NextAction({ file: { nextAction, overdue } }: { file: CaseView }): ReactNode {
  const { t } = useTranslation('cases');
  const dateText = useDateText('short');
  if (!nextAction) return <span className="text-muted">{t('next.none')}</span>;
  return (
    <>
      <span className="block">{nextAction.text}</span>
      <span className="text-muted">{t('next.by', { date: dateText(nextAction.on) })}</span>{' '}
      {overdue && <Badge tone="danger">{t('views.overdue')}</Badge>}
    </>
  );
}
