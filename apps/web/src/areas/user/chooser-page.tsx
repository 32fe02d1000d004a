import type { CategoryDefinition, Direction } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { ActionCard, PageHeader, Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUrlFilters } from '../../features/report-list/url-filters.ts';
import { NotOffered } from '../../features/reports/not-offered.tsx';
import { REPORT_PRESETS } from '../../features/reports/presets.ts';
import { useCategoryWording } from '../../features/reports/use-category-wording.ts';
import { DIRECTIONS, SUBJECT_ICONS } from '../../features/reports/vocabulary.ts';
import { WithCategories } from '../../features/reports/with-categories.tsx';

interface ChoiceProps {
  category: CategoryDefinition;
  direction: Direction;
}

function Choice({ category, direction }: ChoiceProps): ReactNode {
  const { t } = useTranslation(['user', 'app']);
  const wording = useCategoryWording();
  const { key, subject } = category;
  const preset = REPORT_PRESETS.find((one) => one.category === key && one.direction === direction);
  const usual = subject === 'item' ? 'other' : subject;
  const builtIn = key === subject;

  return (
    <ActionCard
      to={
        preset
          ? `/${preset.path}`
          : `/other?direction=${direction}${builtIn ? '' : `&category=${key}`}`
      }
      icon={SUBJECT_ICONS[subject]}
      title={key === 'item' ? t('chooser.other') : wording.name(category)}
      description={
        builtIn || subject === 'person'
          ? t(`chooser.${direction}.${usual}`)
          : t(`app:offered.withoutPeople.${direction}`)
      }
    />
  );
}

export default function ChooserPage(): ReactNode {
  const { t } = useTranslation('user');
  const { direction: wanted } = useUrlFilters().filters;
  const ask = usePortal().subjects.includes('person') ? 'askWithPeople' : 'ask';

  return (
    <>
      <PageHeader title={t(wanted ? `chooser.${ask}.${wanted}` : 'chooser.title')} />
      <WithCategories>
        {(all) => {
          // "Something else" comes last.
          const categories = all
            .filter(({ enabled }) => enabled)
            .toSorted((a, b) => Number(a.key === 'item') - Number(b.key === 'item'));
          if (categories.length === 0) return <NotOffered others={false} />;
          const choices = (direction: Direction): ReactNode => (
            <div className="max-w-xl space-y-3">
              {categories.map((category) => (
                <Choice key={category.key} category={category} direction={direction} />
              ))}
            </div>
          );
          if (wanted) return choices(wanted);
          return (
            <div className="grid grid-cols-1 gap-8 md:grid-cols-2">
              {DIRECTIONS.map((direction) => (
                <Section key={direction} title={t(`chooser.${ask}.${direction}`)}>
                  {choices(direction)}
                </Section>
              ))}
            </div>
          );
        }}
      </WithCategories>
    </>
  );
}
