import { ActionCard, PageHeader, Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SetUpChecklist } from '../../../features/set-up/checklist.tsx';
import { SETTINGS_GROUPS } from '../../../features/settings/sections.ts';

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation('settings');
  return (
    <div className="max-w-5xl">
      <PageHeader title={t('title')} lead={t('lead')} />
      <div className="space-y-8">
        <SetUpChecklist />
        {SETTINGS_GROUPS.map((group) => (
          <Section key={group.name} title={t(`groups.${group.name}`)}>
            <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
              {group.sections.map(({ name, ...card }) => (
                <ActionCard
                  key={name}
                  {...card}
                  title={t(`${name}.title`)}
                  description={t(`${name}.lead`)}
                />
              ))}
            </div>
          </Section>
        ))}
      </div>
    </div>
  );
}
