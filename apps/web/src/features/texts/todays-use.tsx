import type { TextingView } from '@reunion/contracts';
import { FormSection, Notice, ProgressBar } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The budget may have been lowered below what is used, or to nothing. */
function shareOf(used: number, budget: number): number {
  return used < budget ? used / budget : 1;
}

export function TodaysUse({ texting }: { texting: TextingView }): ReactNode {
  const { t } = useTranslation('texts');
  const { dailyBudget, codeBudget, takesCodes, usedToday } = texting;
  const { codes, news } = usedToday;
  const used = codes + news;
  const spent = used >= dailyBudget ? 'allSpent' : !takesCodes && 'codesSpent';

  return (
    <FormSection title={t('today.title')}>
      <div className="grid gap-4 sm:grid-cols-2">
        <ProgressBar
          label={t('today.all', { used, budget: dailyBudget })}
          fraction={shareOf(used, dailyBudget)}
        />
        <ProgressBar
          label={t('today.codes', { used: codes, budget: codeBudget })}
          fraction={shareOf(codes, codeBudget)}
        />
      </div>
      {spent && <Notice tone="warning">{t(`today.${spent}`)}</Notice>}
      <p className="text-muted">{t('today.hint')}</p>
    </FormSection>
  );
}
