import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CaseConversations } from '../casework/case-conversations.tsx';
import { CaseDuplicates } from '../casework/case-duplicates.tsx';
import { CaseMatches } from '../casework/case-matches.tsx';
import Contents from '../casework/contents.tsx';
import { CustodyRecord } from '../casework/custody-record.tsx';
import { Fold } from '../casework/fold.tsx';
import { isActive } from '../casework/is-active.ts';
import { NoteForm } from '../casework/note-form.tsx';
import { Timeline } from '../casework/timeline.tsx';
import { UnmergeButton } from '../casework/unmerge-button.tsx';
import { Whereabouts } from '../casework/whereabouts.tsx';
import { CasePartners } from '../partners/case-partners.tsx';
import { CaseSightings } from '../sightings/case-sightings.tsx';
import { CaseFile } from './case-file.tsx';
import { FamilyContacts } from './family-contacts.tsx';

export default function StaffCase({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation([
    'casework',
    'custody',
    'offices',
    'cases',
    'sightings',
    'standing',
  ]);
  const { id, subject, direction, mergedIntoId } = report;
  const isPerson = subject === 'person';
  const isFoundThing = direction === 'found' && !isPerson;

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
      {isFoundThing && (
        <div className="space-y-3 p-4 empty:hidden">
          <Whereabouts report={report} />
          <Contents reportId={id} />
        </div>
      )}
      {!mergedIntoId && (isPerson || isActive(report)) && <CaseFile report={report} />}
      {subject !== 'item' && <CasePartners report={report} />}
      {isPerson && direction === 'lost' && <CaseSightings report={report} />}
      <CaseConversations reportId={id} />
      <CaseMatches report={report} />
      <CaseDuplicates report={report} />
      {isFoundThing && <CustodyRecord reportId={id} />}
      {isPerson && !mergedIntoId && <FamilyContacts reportId={id} />}
      <Fold title={t('timeline.staffTitle')}>
        <NoteForm reportId={id} />
        <Timeline reportId={id} />
      </Fold>
    </>
  );
}
