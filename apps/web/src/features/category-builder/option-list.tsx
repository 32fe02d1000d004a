import { Button, FieldGroup, IconButton, TextField } from '@reunion/ui';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { type DraftOption, newOption } from './draft.ts';
import { MoveButtons } from './move-buttons.tsx';

interface OptionListProps {
  name: string;
  error: string | undefined;
  options: DraftOption[];
  onChange: (options: DraftOption[]) => void;
}

export function OptionList({ name, error, options, onChange }: OptionListProps): ReactNode {
  const { t } = useTranslation('categories');

  function changeAndFocus(next: DraftOption[], id = name): void {
    flushSync(() => onChange(next));
    document.getElementById(id)?.focus();
  }

  function insert(position: number, labels: string[], replacing = 0): void {
    const added = labels.map((label) => newOption(label));
    changeAndFocus(options.toSpliced(position, replacing, ...added), added.at(-1)?.id);
  }

  return (
    <FieldGroup name={name} label={t('options.title')} hint={t('options.hint')} error={error}>
      <ul>
        {options.map((option, index) => {
          const numbered = t('options.one', { number: index + 1 });
          const label = option.label || numbered;
          return (
            <li key={option.id} className="flex items-center">
              <div className="relative -mt-1.5 min-w-0 flex-1 [&_label]:sr-only">
                <TextField
                  name={option.id}
                  label={numbered}
                  value={option.label}
                  maxLength={80}
                  autoComplete="off"
                  onChange={({ target }) =>
                    onChange(options.with(index, { ...option, label: target.value }))
                  }
                  onKeyDown={(event) => {
                    if (event.key !== 'Enter') return;
                    event.preventDefault();
                    insert(index + 1, ['']);
                  }}
                  onPaste={(event) => {
                    const lines = event.clipboardData.getData('text').match(/\S.*/g) ?? [];
                    if (lines.length < 2) return;
                    event.preventDefault();
                    if (option.label || option.value) insert(index + 1, lines);
                    else insert(index, lines, 1);
                  }}
                />
              </div>
              <MoveButtons items={options} item={option} label={label} onChange={onChange} />
              <IconButton
                icon={X}
                label={t('remove', { label })}
                onClick={() => changeAndFocus(options.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ul>
      <Button
        variant="secondary"
        size="small"
        icon={Plus}
        className="mt-1"
        onClick={() => insert(options.length, [''])}
      >
        {t('options.add')}
      </Button>
    </FieldGroup>
  );
}
