import type { ReactNode } from 'react';
import { PluginList } from '../../../features/plugins/plugin-list.tsx';
import { WithPlugins } from '../../../features/plugins/with-plugins.tsx';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function PluginsPage(): ReactNode {
  return (
    <div className="max-w-3xl">
      <SettingsHeader section="plugins" />
      <WithPlugins>{(plugins) => <PluginList plugins={plugins} />}</WithPlugins>
    </div>
  );
}
