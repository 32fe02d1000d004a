import type { ReactNode } from 'react';

interface TogglesProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

/** A row of buttons of which one is down. It changes what is shown, and nothing that is saved. */
export function Toggles<Value extends string>({
  label,
  value,
  options,
  onChange,
}: TogglesProps<Value>): ReactNode {
  return (
    <fieldset
      aria-label={label}
      className="flex w-fit min-w-0 flex-wrap gap-1 rounded-xl bg-sand p-1"
    >
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="min-h-10 rounded-lg px-3 text-sm font-semibold text-muted hover:text-ink aria-pressed:bg-white aria-pressed:text-ink aria-pressed:shadow-card dense:min-h-7"
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
