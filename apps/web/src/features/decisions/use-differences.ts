import type { ReportView } from '@reunion/contracts';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useOffices } from '../offices/use-offices.ts';
import { categoriesQuery } from '../reports/queries.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { useOccurredText } from '../reports/use-occurred-text.ts';
import { consentOf } from './consent-text.ts';

interface Difference {
  label: string;
  before: string;
  after: string;
}

type Line = [label: string, read: (report: ReportView) => string | null | undefined];

/** In the order of the photos. Empty if none has an age. */
function photoAgesOf({ photos }: ReportView): string {
  if (photos.every(({ ageTaken }) => ageTaken === null)) return '';
  return photos.map(({ ageTaken }) => ageTaken ?? '?').join(', ');
}

/** What two versions of a report say differently, in words. */
export function useDifferences(before: ReportView, after: ReportView): Difference[] {
  const { t } = useTranslation(['decisions', 'app', 'standing']);
  const occurred = useOccurredText();
  const offices = useOffices();
  const wording = useCategoryWording();
  const category = useQuery(categoriesQuery).data?.find(({ key }) => key === after.category);

  function standing({ status, outcome, mergedIntoId, deathUntold }: ReportView): string {
    if (deathUntold) return t('death.untold');
    if (mergedIntoId) return t('app:report.merged');
    return t(outcome ? `app:outcome.${outcome}` : `app:status.${status}`);
  }

  function photos(report: ReportView): string {
    const added = report.photos.filter(({ id }) => !before.photos.some((old) => old.id === id));
    const total = report.photos.length;
    return added.length > 0 ? t('changed.newPhotos', { total, added: added.length }) : `${total}`;
  }

  const lines: Line[] = [
    [t('changed.status'), standing],
    [t('changed.reason'), ({ hiddenReason }) => hiddenReason],
    ...(category?.properties ?? []).map((definition): Line => [
      wording.label(definition),
      ({ properties }) => wording.value(definition, properties[definition.key]),
    ]),
    [t(`app:report.date.${after.direction}`, { context: after.subject }), occurred],
    [
      t(`app:report.place.${after.direction}`, { context: after.subject }),
      ({ place }) => place.filter(Boolean).join(', '),
    ],
    [t('app:report.comment'), ({ comment }) => comment],
    [t('changed.photos'), photos],
    [t('changed.photoAges'), photoAgesOf],
    [
      t('standing:record.condition'),
      ({ condition }) => condition && t(`standing:condition.${condition}`),
    ],
    [t('standing:record.facility'), ({ facility }) => facility],
    [t('standing:record.consent'), consentOf],
    [t('app:report.urgent'), ({ urgent }) => t(urgent ? 'app:yes' : 'app:no')],
    [t('app:report.restricted'), ({ restricted }) => t(restricted ? 'app:yes' : 'app:no')],
    [t('changed.office'), ({ officeId }) => offices.find(({ id }) => id === officeId)?.name],
    [t('changed.inTransit'), ({ transferId }) => t(transferId ? 'app:yes' : 'app:no')],
    [t('changed.inside'), ({ containerId }) => t(containerId ? 'app:yes' : 'app:no')],
    [t('changed.keptAt'), ({ keptAt }) => keptAt],
    [t('app:report.contactName'), ({ contact }) => contact?.name],
    [t('app:report.phone'), ({ contact }) => contact?.phone],
    [t('app:report.otherPhone'), ({ contact }) => contact?.otherPhone],
    [t('app:report.email'), ({ contact }) => contact?.email],
    [t('changed.showEmail'), ({ contact }) => t(contact?.showEmail ? 'app:yes' : 'app:no')],
    [t('app:actions.audience'), ({ audience }) => t(`app:audience.${audience}`)],
  ];
  return lines
    .map(([label, read]) => ({ label, before: read(before) ?? '', after: read(after) ?? '' }))
    .filter((line) => line.before !== line.after);
}
