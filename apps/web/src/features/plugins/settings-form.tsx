import type { PluginView } from '@reunion/contracts';
import { Notice, toast } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SaveBar } from '../settings/save-bar.tsx';
import { useConfigurePlugin } from './queries.ts';
import { changesOf, type Entries, savedEntry } from './setting-entries.ts';
import { SettingInput } from './setting-input.tsx';

/** The server describes the fields from the plugin's schema, and alone checks them. */
export function SettingsForm({ plugin }: { plugin: PluginView }): ReactNode {
  const { t } = useTranslation('plugins');
  const configure = useConfigurePlugin(plugin.id);
  const [entries, setEntries] = useState<Entries>({});
  const settings = changesOf(plugin, entries);
  const turnsOn = plugin.needsSettings && !plugin.enabled;
  const firstRefused = (error: Error | null): string | undefined =>
    plugin.fields.map(({ key }) => `settings.${key}`).find((name) => serverFieldError(error, name));

  function save(): void {
    configure.mutate(
      { enabled: plugin.enabled || turnsOn, settings },
      {
        onSuccess() {
          setEntries({});
          toast(t(turnsOn ? 'savedAndOn' : 'saved'));
        },
        onError: (error) => document.getElementById(firstRefused(error) ?? '')?.focus(),
      },
    );
  }

  return (
    <form
      noValidate
      className="max-w-xl space-y-5"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      {turnsOn && <Notice>{t('needsSettings')}</Notice>}
      {plugin.fields.map((field) => {
        const { [field.key]: entry = savedEntry(plugin, field) } = entries;
        const error = serverFieldError(configure.error, `settings.${field.key}`);
        return (
          <SettingInput
            key={field.key}
            {...{ field, entry, error }}
            onChange={(changed) => {
              setEntries({ ...entries, [field.key]: changed });
              if (error) configure.reset();
            }}
          />
        );
      })}
      <SaveBar
        unsaved={Object.keys(settings).some((key) => key in entries)}
        busy={configure.isPending}
        error={firstRefused(configure.error) ? null : configure.error}
      />
    </form>
  );
}
