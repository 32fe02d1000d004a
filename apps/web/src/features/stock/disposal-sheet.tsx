import type { DisposalListView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Notice, useDateText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';
import { PrintedList } from './printed-list.tsx';
import { type ThingColumn, ThingTable } from './thing-table.tsx';
import { useTotalFact } from './use-total-fact.ts';

type Line = DisposalListView['lines'][number];

export function DisposalSheet({ disposal }: { disposal: DisposalListView }): ReactNode {
  const { t } = useTranslation('stock');
  const [officeName, timeText, dateText] = [useOfficeName(), useTimeText(), useDateText('short')];
  const { number, count, lines, officeId, clerk, recipient } = disposal;
  const total = useTotalFact(disposal);
  const title = t('disposals.one', { number });
  const destination = t(`destinations.${disposal.destination}`);
  const undone = lines.filter((line) => line.undone).map(({ thing }) => thing.reference);
  const columns: ThingColumn<Line>[] = [
    { heading: t('table.found'), cell: ({ thing }) => dateText(thing.occurredOn) },
  ];
  if (!officeId && lines.some((line) => line.officeId))
    columns.push({ heading: t('fields.office'), cell: (line) => officeName(line.officeId) });

  return (
    <PrintedList
      title={title}
      summary={`${t('things', { count })} · ${destination}`}
      facts={[
        [t('dispose.destination'), destination],
        [t('dispose.recipient'), recipient],
        [t('fields.office'), officeId ? officeName(officeId) : ''],
        [t('sign.date'), timeText(disposal.createdAt)],
        [t('sign.clerk'), clerk],
        total,
        [t('dispose.reason'), disposal.earlyReason],
      ]}
      signers={[
        [t('sign.clerk'), clerk],
        [t('sign.witness'), ''],
        [t('dispose.recipient'), recipient],
      ]}
    >
      {undone.length > 0 && (
        <Notice tone="warning">{t('dispose.undone', { references: undone.join(', ') })}</Notice>
      )}
      <ThingTable {...{ title, lines, columns }} standsOut={(line) => line.undone} />
      {lines.length < count && <p>{t('erased', { count: count - lines.length })}</p>}
    </PrintedList>
  );
}
