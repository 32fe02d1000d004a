import { useViewer } from '@reunion/plugin-sdk/web';
import { useState } from 'react';
import { draftNameOf, readDraft, removeDraft, saveDraft } from './draft-store.ts';

export interface DraftFields<Field extends string> {
  values: Record<Field, string>;
  change: (field: Field, value: string) => void;
  /** Begins the draft, without which a photo that is kept under its name is swept away. */
  keep: () => void;
  clear: () => void;
}

function restored<Field extends string>(
  blank: Record<Field, string>,
  draft: unknown,
): Record<Field, string> {
  const kept = Object.entries(draft ?? {}).filter(
    ([field, value]) => field in blank && typeof value === 'string',
  );
  return { ...blank, ...Object.fromEntries(kept) };
}

/** The texts of a small form, which outlive a closed dialog and a reload. `form` must not change. */
export function useDraftFields<Field extends string>(
  form: string,
  blank: Record<Field, string>,
): DraftFields<Field> {
  const name = draftNameOf(useViewer().user?.id, form);
  const [values, setValues] = useState(() => restored(blank, readDraft(name)));
  return {
    values,
    change(field, value) {
      setValues((before) => ({ ...before, [field]: value }));
      saveDraft(name, { ...values, [field]: value });
    },
    keep: () => saveDraft(name, readDraft(name) ?? values),
    clear() {
      setValues(blank);
      removeDraft(name);
    },
  };
}
