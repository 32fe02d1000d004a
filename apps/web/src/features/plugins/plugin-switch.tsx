import type { PluginView } from '@reunion/contracts';
import { Switch, toast, useErrorText } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../data-table/confirm-dialog.tsx';
import { useConfigurePlugin } from './queries.ts';

/** Turns a plugin on at once, and off only after saying what that does. */
export function PluginSwitch({ plugin }: { plugin: PluginView }): ReactNode {
  const { t } = useTranslation('plugins');
  const errorText = useErrorText();
  const configure = useConfigurePlugin(plugin.id);
  const [asking, setAsking] = useState(false);
  const { name } = plugin;
  const on = configure.isPending ? configure.variables.enabled : plugin.enabled;

  function turn(enabled: boolean): void {
    setAsking(false);
    configure.mutate({ enabled }, { onError: (error) => toast(errorText(error)) });
  }

  return (
    <div className="flex shrink-0 items-center gap-2">
      <span aria-hidden className="text-muted">
        {t(on ? 'on' : 'off')}
      </span>
      <Switch label={name} checked={on} onChange={() => (on ? setAsking(true) : turn(true))} />
      {asking && (
        <ConfirmDialog
          question={t('turnOff.question', { name })}
          warning={plugin.whenTurnedOff || t('turnOff.usual')}
          action={t('turnOff.action')}
          destructive
          onConfirm={() => turn(false)}
          onCancel={() => setAsking(false)}
        />
      )}
    </div>
  );
}
