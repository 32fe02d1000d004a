import type { PluginView } from '@reunion/contracts';
import { ActionDialog, Switch, toast, useErrorText } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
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
        <ActionDialog
          title={t('turnOff.question', { name })}
          action={t('turnOff.action')}
          destructive
          onSubmit={() => turn(false)}
          onClose={() => setAsking(false)}
        >
          <p>{plugin.whenTurnedOff || t('turnOff.usual')}</p>
        </ActionDialog>
      )}
    </div>
  );
}
