import { ActionCard, PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { REPORT_PRESETS } from '../../features/reports/presets.ts';
import { useUrlFilters } from '../../features/reports/url-filters.ts';
import { DIRECTIONS, SUBJECT_ICONS } from '../../features/reports/vocabulary.ts';
import { Section } from '../../features/shell/section.tsx';

export default function ChooserPage(): ReactNode {
  const { t } = useTranslation(['user', 'app']);
  const { direction: wanted } = useUrlFilters().filters;

  return (
    <>
      <PageHeader title={t('chooser.title')} />
      <div className="grid grid-cols-1 gap-8 md:grid-cols-2">
        {(wanted ? [wanted] : DIRECTIONS).map((direction) => (
          <Section key={direction} title={t(`app:chooser.${direction}.title`)}>
            <div className="space-y-3">
              {REPORT_PRESETS.filter((preset) => preset.direction === direction).map(
                ({ path, category }) => (
                  <ActionCard
                    key={path}
                    to={`/${path}`}
                    icon={SUBJECT_ICONS[category]}
                    title={t(`chooser.${category}`)}
                    description={t(`chooser.${direction}.${category}`)}
                  />
                ),
              )}
              <ActionCard
                to={`/other?direction=${direction}`}
                icon={SUBJECT_ICONS.item}
                title={t('chooser.other')}
                description={t(`chooser.${direction}.other`)}
              />
            </div>
          </Section>
        ))}
      </div>
    </>
  );
}
