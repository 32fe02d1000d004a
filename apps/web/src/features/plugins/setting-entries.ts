import type { PluginView, SettingField } from '@reunion/contracts';

/** What an admin has entered. Null clears a secret, which an empty box keeps. */
export type Entry = string | boolean | null;
export type Entries = Partial<Record<string, Entry>>;

export function savedEntry({ settings }: PluginView, { key, type }: SettingField): Entry {
  const value = settings[key];
  if (type === 'boolean') return value === true;
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function valueOf({ type }: SettingField, entry: Entry): Entry | number {
  if (typeof entry !== 'string') return entry;
  if (entry.trim() === '') return null;
  // What is no number is sent as it is, and the server says so.
  return type === 'number' && Number.isFinite(Number(entry)) ? Number(entry) : entry;
}

/** Only what this admin changed, so that another's change of another setting stands. */
export function changesOf(plugin: PluginView, entries: Entries): PluginView['settings'] {
  const changes: PluginView['settings'] = {};
  for (const field of plugin.fields) {
    const [entry, saved] = [entries[field.key], savedEntry(plugin, field)];
    if (entry !== undefined && entry !== saved) changes[field.key] = valueOf(field, entry);
    // A box that is not ticked is an answer too.
    else if (field.type === 'boolean' && field.required && !field.isSet) changes[field.key] = false;
  }
  return changes;
}
