import type { ReactNode } from 'react';

interface FilterSelectProps {
  label: string;
  value: string | undefined;
  /** The name of the empty choice. Without it, one of the options always holds. */
  unset?: string;
  options: { value: string; label: string }[];
  onChange: (value: string) => void;
}

export function FilterSelect({
  label,
  value,
  unset,
  options,
  onChange,
}: FilterSelectProps): ReactNode {
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      className="min-h-11 min-w-0 grow basis-36 truncate rounded-lg border border-edge bg-white select-arrow pl-3 sm:max-w-56 sm:grow-0 sm:basis-auto dense:min-h-8"
      onChange={({ target }) => onChange(target.value)}
    >
      {unset && <option value="">{unset}</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
