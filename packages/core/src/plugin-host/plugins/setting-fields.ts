import type { Language, SettingField } from '@reunion/contracts';
import { detailsOf, inLanguage } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { PluginState } from '../../model/plugin-state.ts';

function typeOf({ type, enum: values }: z.core.JSONSchema.JSONSchema): SettingField['type'] | null {
  if (type === 'string') return values ? 'select' : 'text';
  if (type === 'number' || type === 'integer') return 'number';
  return type === 'boolean' ? 'boolean' : null;
}

/** The form of a plugin's settings. A list or an object has no field, and is set through the API. */
export function fieldsOf({ plugin, settings }: PluginState, language: Language): SettingField[] {
  return Object.entries(plugin.settings.shape).flatMap(([key, schema]) => {
    const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    const { label = key, hint = '', options, secret } = detailsOf(schema) ?? {};
    const type = secret ? 'secret' : typeOf(described);
    if (!type) return [];

    return {
      key,
      type,
      label: inLanguage(label, language),
      hint: inLanguage(hint, language),
      required: !z.safeParse(schema, undefined).success,
      isSet: settings[key] !== undefined,
      options: (described.enum ?? []).map(String).map((value) => ({
        value,
        label: inLanguage(options?.[value] ?? value, language),
      })),
    };
  });
}
