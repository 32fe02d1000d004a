import type { FieldProps } from '@reunion/ui';
import { Combobox } from '@reunion/ui/combobox';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { folded } from './folded.ts';
import { placesInQuery } from './queries.ts';

interface LevelFieldProps extends FieldProps {
  parent: string[];
  value: string;
  /** Also gets the names that the tree has at this level. */
  onChange: (name: string, known: string[]) => void;
}

export function LevelField({ parent, value, onChange, ...field }: LevelFieldProps): ReactNode {
  const [focused, setFocused] = useState(false);
  const { data: names = [] } = useQuery({
    ...placesInQuery(parent),
    enabled: focused && parent.every(Boolean),
  });
  const typed = folded(value);
  const known = names.find((name) => folded(name) === typed);
  const change = (name: string): void => onChange(name, names);

  return (
    <Combobox
      {...field}
      value={value}
      // Someone who comes back to a chosen place wants to see the others.
      options={known === value ? names : names.filter((name) => folded(name).includes(typed))}
      renderOption={(name) => name}
      onType={change}
      onChoose={change}
      onFocus={() => setFocused(true)}
      onBlur={() => {
        // Filters compare whole names, so "gasabo" is stored as the tree spells it.
        if (known && known !== value) change(known);
        setFocused(false);
      }}
    />
  );
}
