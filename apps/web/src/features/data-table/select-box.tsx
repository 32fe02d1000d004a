import type { ComponentProps, ReactNode } from 'react';

interface SelectBoxProps extends ComponentProps<'input'> {
  label: string;
  mixed?: boolean;
}

export function SelectBox({ label, mixed = false, ...input }: SelectBoxProps): ReactNode {
  return (
    <label className="grid size-11 shrink-0 cursor-pointer place-items-center dense:size-8">
      <input
        ref={(box) => {
          if (box) box.indeterminate = mixed;
        }}
        type="checkbox"
        aria-label={label}
        className="size-5 dense:size-4"
        {...input}
      />
    </label>
  );
}
