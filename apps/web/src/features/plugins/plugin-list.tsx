import type { PluginView } from '@reunion/contracts';
import { ButtonLink, EmptyState } from '@reunion/ui';
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PluginHealth } from './plugin-health.tsx';
import { PluginSwitch } from './plugin-switch.tsx';

function PluginRow({ plugin }: { plugin: PluginView }): ReactNode {
  const { t } = useTranslation('plugins');
  const { id, name, description, enabled, needsSettings, health } = plugin;
  const page = `/admin/plugins/${id}`;

  return (
    <li className="space-y-1 px-4 pt-2 pb-4">
      <div className="flex min-h-11 items-center justify-between gap-4">
        <h2 className="min-w-0">
          <Link to={page} className="link font-semibold">
            {name}
          </Link>
        </h2>
        {needsSettings && !enabled ? (
          <ButtonLink to={page} variant="secondary" size="small">
            {t('setUp')} <span className="sr-only">{name}</span>
          </ButtonLink>
        ) : (
          <PluginSwitch plugin={plugin} />
        )}
      </div>
      <p className="pb-1">{description}</p>
      <PluginHealth health={health} />
    </li>
  );
}

export function PluginList({ plugins }: { plugins: PluginView[] }): ReactNode {
  const { t } = useTranslation('plugins');
  if (plugins.length === 0) return <EmptyState icon={Puzzle} title={t('none')} />;
  return (
    <ul className="divide-y divide-line card rounded-xl">
      {plugins.map((plugin) => (
        <PluginRow key={plugin.id} plugin={plugin} />
      ))}
    </ul>
  );
}
