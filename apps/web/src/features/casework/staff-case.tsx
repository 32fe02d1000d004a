import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CaseConversations } from './case-conversations.tsx';
import { CaseDuplicates } from './case-duplicates.tsx';
import { CaseMatches } from './case-matches.tsx';
import { Fold } from './fold.tsx';
import { KeptAtForm } from './kept-at-form.tsx';
import { NoteForm } from './note-form.tsx';
import { Timeline } from './timeline.tsx';
import { UnmergeButton } from './unmerge-button.tsx';

export default function StaffCase({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const { id, subject, direction, status, mergedIntoId } = report;
  const canBeKept = direction === 'found' && subject !== 'person' && status !== 'resolved';

  return (
    <>
      {mergedIntoId && (
        <div className="flex flex-wrap items-center justify-between gap-3 p-4">
          <p>
            {t('merge.setAside')}{' '}
            <Link to={`/reports/${mergedIntoId}`} className="link">
              {t('merge.openKept')}
            </Link>
          </p>
          <UnmergeButton report={report} />
        </div>
      )}
      {canBeKept && (
        <div className="p-4">
          <KeptAtForm report={report} />
        </div>
      )}
      <CaseConversations reportId={id} />
      <CaseMatches report={report} />
      <CaseDuplicates report={report} />
      <Fold title={t('timeline.staffTitle')}>
        <NoteForm reportId={id} />
        <Timeline reportId={id} />
      </Fold>
    </>
  );
}
