import type { ReactNode } from 'react';

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-label={label}
      aria-checked={checked}
      onClick={() => onChange(!checked)}
      className="group grid h-11 shrink-0 items-center rounded-full"
    >
      <span className="block w-11 rounded-full border-2 border-transparent bg-edge transition-colors group-aria-checked:bg-accent">
        <span className="block size-5 rounded-full bg-white transition-[margin] group-aria-checked:ml-5" />
      </span>
    </button>
  );
}
