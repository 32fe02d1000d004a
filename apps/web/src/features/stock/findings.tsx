import type { FindingsView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Notice, Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';
import { Facts } from './printed-list.tsx';
import { ThingTable } from './thing-table.tsx';

const KINDS = ['notFound', 'misplaced', 'strays'] as const;

export function Findings({ findings }: { findings: FindingsView }): ReactNode {
  const { t } = useTranslation('stock');
  const [officeName, timeText] = [useOfficeName(), useTimeText()];
  const kinds = KINDS.filter((kind) => findings[kind].length > 0);
  const erased = findings.notFoundCount - findings.notFound.length;

  return (
    <div className="space-y-6">
      <div className="card p-4 dense:rounded-xl">
        <Facts
          facts={[
            [t('fields.office'), officeName(findings.officeId)],
            [t('fields.shelf'), findings.shelf || t('count.wholeOffice')],
            [t('scan.list'), String(findings.count)],
            [t('sign.date'), timeText(findings.createdAt)],
            [t('sign.clerk'), findings.clerk],
          ]}
        />
      </div>
      {kinds.length === 0 && erased === 0 && <Notice tone="success">{t('findings.none')}</Notice>}
      {kinds.map((kind) => (
        <Section key={kind} title={`${t(`findings.${kind}.title`)} (${findings[kind].length})`}>
          <div className="space-y-2 card p-4 dense:rounded-xl">
            <p className="text-muted">{t(`findings.${kind}.text`)}</p>
            <ThingTable
              title={t(`findings.${kind}.title`)}
              lines={findings[kind].map((thing) => ({ thing }))}
              standsOut={() => kind === 'notFound'}
              columns={[
                {
                  heading: t('findings.today'),
                  cell({ thing: { inStock, transferId, officeId, keptAt } }) {
                    if (!inStock) return t('states.closed');
                    if (transferId) return t('states.in-transit');
                    return [officeName(officeId), keptAt].filter(Boolean).join(' · ');
                  },
                },
              ]}
            />
          </div>
        </Section>
      ))}
      {erased > 0 && <p>{t('erased', { count: erased })}</p>}
    </div>
  );
}
