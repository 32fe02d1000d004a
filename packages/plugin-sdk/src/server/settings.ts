import type * as z from 'zod';
import type { Wording } from './wording.ts';

export interface SettingDetails {
  label: Wording;
  hint?: Wording;
  /** What to call each value of an enum. */
  options?: Record<string, Wording>;
  /** For a string: it is encrypted at rest, and the API says only whether it is set. */
  secret?: true;
}

const details = new WeakMap<z.core.$ZodType, SettingDetails>();

/** Tells the host how to show and keep one setting. Wrap the whole schema, with its default. */
export function setting<Schema extends z.ZodType>(schema: Schema, how: SettingDetails): Schema {
  // A copy, since one schema may serve several settings.
  const own = schema.clone();
  details.set(own, how);
  return own;
}

export function detailsOf(schema: z.core.$ZodType): SettingDetails | undefined {
  return details.get(schema);
}
