import { EmptyState } from '@reunion/ui';
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { PluginDetails } from '../../../features/plugins/plugin-details.tsx';
import { WithPlugins } from '../../../features/plugins/with-plugins.tsx';
import { UpLink } from '../../../features/settings/settings-header.tsx';

export default function PluginPage(): ReactNode {
  const { t } = useTranslation('plugins');
  const params = useParams();
  return (
    <div className="max-w-3xl">
      <UpLink to="/admin/plugins">{t('title')}</UpLink>
      <WithPlugins>
        {(plugins) => {
          const plugin = plugins.find(({ id }) => id === params.plugin);
          if (!plugin) return <EmptyState as="h1" icon={Puzzle} title={t('unknown')} />;
          return <PluginDetails key={plugin.id} plugin={plugin} />;
        }}
      </WithPlugins>
    </div>
  );
}
