import type { CaseView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AssignDialog } from './assign-dialog.tsx';
import { CaseRow } from './case-row.tsx';
import { NextActionDialog } from './next-action-dialog.tsx';
import { NextAction } from './next-action.tsx';
import { useCaseChoices } from './use-case-choices.ts';

/** Who works on an open case, what they do next, and how soon. */
export function WorkRows({ file }: { file: CaseView }): ReactNode {
  const { t } = useTranslation('cases');
  const { take, done, urgency } = useCaseChoices(file);
  const { owner, untaken, nextAction, report } = file;

  return (
    <>
      <CaseRow
        file={file}
        title={t('owner.title')}
        // An urgent case is taken from the notice that heads it.
        actions={[!owner && !untaken && take, { label: t('owner.assign'), Editor: AssignDialog }]}
      >
        {owner?.name ?? <span className="text-muted">{t('owner.nobody')}</span>}
      </CaseRow>
      <CaseRow
        file={file}
        title={t('next.title')}
        actions={[
          nextAction !== null && done,
          { label: t(nextAction ? 'next.change' : 'next.set'), Editor: NextActionDialog },
        ]}
      >
        <NextAction file={file} />
      </CaseRow>
      {!report.deathUntold && (
        <CaseRow file={file} title={t('urgent.title')} actions={[urgency]}>
          {t(report.urgent ? 'urgent.yes' : 'urgent.no')}
        </CaseRow>
      )}
    </>
  );
}
