import { type Language, LANGUAGE_NAMES, LANGUAGES } from '@reunion/contracts';
import type { WordedSection } from '@reunion/contracts/home-sections';
import { TextArea, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import type { Content } from './content-values.ts';
import type { SettingsForm } from './use-settings-form.ts';

export interface ContentPartProps {
  form: SettingsForm<Content>;
  /** The language whose versions are being written. */
  language: Language;
}

interface OwnTextFieldProps extends ContentPartProps {
  name:
    | 'about'
    | `hero.${'headline' | 'text'}`
    | `home.words.${WordedSection}.${'title' | 'text'}`
    | `video.${'title' | 'text'}`
    | `team.${number}.${'role' | 'bio'}`;
  label: string;
  hint?: string;
  rows?: number;
}

/** Shows one language's version, and any other that was refused, so that no error is out of sight. */
export function OwnTextField({
  form,
  language,
  name,
  label,
  hint,
  rows,
}: OwnTextFieldProps): ReactNode {
  return LANGUAGES.map((code) => {
    const field = form.field(`${name}.${code}`);
    const current = code === language;
    const props = {
      ...field,
      hint,
      lang: code,
      optional: true,
      label: current ? label : `${label} (${LANGUAGE_NAMES[code]})`,
    };
    return (
      <div key={code} hidden={!current && !field.error}>
        {rows ? <TextArea {...props} rows={rows} /> : <TextField {...props} />}
      </div>
    );
  });
}
