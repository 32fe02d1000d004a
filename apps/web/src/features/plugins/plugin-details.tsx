import type { PluginView } from '@reunion/contracts';
import { Loading, PageHeader, Section, Skeleton } from '@reunion/ui';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { plugins } from '../../plugins.ts';
import { PluginHealth } from './plugin-health.tsx';
import { PluginSwitch } from './plugin-switch.tsx';
import { SettingsForm } from './settings-form.tsx';

export function PluginDetails({ plugin }: { plugin: PluginView }): ReactNode {
  const { t } = useTranslation('plugins');
  const { id, name, description, enabled, needsSettings, fields, health } = plugin;
  const Screen = plugins.find((installed) => installed.id === id)?.screen;
  const loading = (
    <Loading>
      <Skeleton className="h-28" />
    </Loading>
  );

  return (
    <>
      <PageHeader title={name} lead={description}>
        {(enabled || !needsSettings) && <PluginSwitch plugin={plugin} />}
      </PageHeader>
      <div className="space-y-6">
        <PluginHealth health={health} />
        {fields.length > 0 && (
          <Section title={t('settings')}>
            <SettingsForm plugin={plugin} />
          </Section>
        )}
        {Screen && enabled && (
          <Suspense fallback={loading}>
            <Screen />
          </Suspense>
        )}
        {Screen && !enabled && <p className="text-muted">{t('onToUse')}</p>}
        {!Screen && fields.length === 0 && <p className="text-muted">{t('noSettings')}</p>}
      </div>
    </>
  );
}
