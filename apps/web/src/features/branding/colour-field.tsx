import { type FieldProps, Notice, TextField } from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ColourFieldProps extends FieldProps {
  /** The colour as typed, or the saved one while that is not yet a colour. */
  colour: string;
  /** The colour as pages show it. */
  shown: string;
  use: 'accent' | 'highlight';
  onPick: (colour: string) => void;
}

export function ColourField({
  colour,
  shown,
  use,
  onPick,
  ...field
}: ColourFieldProps & ComponentProps<'input'>): ReactNode {
  const { t } = useTranslation('branding');
  return (
    <div className="space-y-2">
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <TextField {...field} autoComplete="off" autoCapitalize="none" spellCheck={false} />
        <input
          type="color"
          aria-label={t(`colours.pick.${use}`)}
          value={colour}
          onChange={({ target }) => onPick(target.value)}
          className="h-12 w-16 cursor-pointer rounded-lg border border-edge bg-white p-1 dense:h-9"
        />
      </div>
      {shown !== colour && (
        <Notice tone="warning">
          <span
            className="mr-2 inline-block size-4 rounded-sm align-middle"
            style={{ background: shown }}
          />
          {t(`colours.adjusted.${use}`, { colour: shown })}
        </Notice>
      )}
    </div>
  );
}
