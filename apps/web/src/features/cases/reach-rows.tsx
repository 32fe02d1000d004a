import type { CaseView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isActive } from '../casework/is-active.ts';
import { AlertDialog } from './alert-dialog.tsx';
import { CaseRow } from './case-row.tsx';
import { LiftDialog, namesOf, RestrictDialog } from './restrict-dialog.tsx';
import { useCaseChoices } from './use-case-choices.ts';
import { useSharedSubjects } from './use-shared-subjects.ts';

function AlertRow({ file }: { file: CaseView }): ReactNode {
  const { t } = useTranslation('cases');
  const timeText = useTimeText();
  const { endAlert } = useCaseChoices(file);
  const { alert, report } = file;
  const isPublic = report.status === 'open' && report.audience === 'public';
  const raise = { label: t('alert.raise'), Editor: AlertDialog };
  if (!alert && report.deathUntold) return null;

  return (
    <CaseRow
      file={file}
      title={t('alert.title')}
      actions={[!report.deathUntold && (alert ? endAlert : isPublic && raise)]}
    >
      {alert ? (
        t('alert.since', {
          place: alert.place.at(-1) ?? t('alert.everywhere'),
          time: timeText(alert.raisedAt),
        })
      ) : (
        <span className="text-muted">{t(isPublic ? 'alert.none' : 'alert.needsPublic')}</span>
      )}
    </CaseRow>
  );
}

/** How far word of a case goes: to the public, among staff, and to partners. */
export function ReachRows({ file }: { file: CaseView }): ReactNode {
  const { t } = useTranslation('cases');
  const { partners } = useCaseChoices(file);
  const { report, restrictedTo, keptFromPartners } = file;
  const isPerson = report.subject === 'person';
  // The family would see the report leave the lists, before they have been told.
  const mayRestrict = !report.deathUntold || report.audience === 'staff';
  const isShared = useSharedSubjects().includes(report.subject) && !restrictedTo;

  return (
    <>
      {isPerson && report.direction === 'lost' && isActive(report) && <AlertRow file={file} />}
      {isPerson && (
        <CaseRow
          file={file}
          title={t('restrict.title')}
          actions={[
            mayRestrict && {
              label: t(restrictedTo ? 'restrict.change' : 'restrict.label'),
              Editor: RestrictDialog,
            },
            restrictedTo !== null && { label: t('restrict.lift.label'), Editor: LiftDialog },
          ]}
        >
          {namesOf(file) ?? t('restrict.everyone')}
        </CaseRow>
      )}
      {isActive(report) && (isShared || keptFromPartners) && (
        <CaseRow file={file} title={t('partners.title')} actions={[partners]}>
          {t(keptFromPartners ? 'partners.keptOut' : 'partners.matched')}
        </CaseRow>
      )}
    </>
  );
}
