/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/no-noninteractive-element-to-interactive-role, jsx-a11y/click-events-have-key-events -- The ARIA combobox pattern: the box keeps the focus and takes the keys for its list. */

import { type FieldProps, TextField } from '@reunion/ui';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface ComboboxProps<Option> extends FieldProps {
  value: string;
  options: Option[];
  renderOption: (option: Option) => ReactNode;
  onType: (text: string) => void;
  onChoose: (option: Option) => void;
  onFocus?: () => void;
  onBlur?: () => void;
}

function keepInView(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

/**
 * A text box that suggests, and takes any text. It is not a `datalist`, which Android keyboards
 * cut down to three suggestions.
 */
export function Combobox<Option>({
  options,
  renderOption,
  onType,
  onChoose,
  onBlur,
  ...field
}: ComboboxProps<Option>): ReactNode {
  const { t } = useTranslation('places');
  const [wanted, setWanted] = useState(false);
  const [active, setActive] = useState(-1);
  const open = wanted && options.length > 0;
  const activeOption = open ? options[active] : undefined;
  const listId = `${field.name}-options`;

  function show(shown: boolean): void {
    setWanted(shown);
    setActive(-1);
  }

  function choose(option: Option): void {
    onChoose(option);
    show(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') {
      setWanted(true);
      setActive(active + 1 < options.length ? active + 1 : 0);
    } else if (event.key === 'ArrowUp' && open) {
      setActive(active > 0 ? active - 1 : options.length - 1);
    } else if (event.key === 'Enter') {
      // Enter here means "this place", never "send the form".
      if (activeOption === undefined) show(false);
      else choose(activeOption);
    } else if (event.key === 'Escape' && open) {
      show(false);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div className="relative grid min-w-0">
      <TextField
        {...field}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={open ? listId : undefined}
        aria-activedescendant={activeOption === undefined ? undefined : `${listId}-${active}`}
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        onChange={({ target }) => {
          onType(target.value);
          show(true);
        }}
        onClick={() => show(true)}
        onKeyDown={onKeyDown}
        onBlur={() => {
          show(false);
          onBlur?.();
        }}
      />
      {open && (
        <ul
          ref={keepInView}
          id={listId}
          role="listbox"
          tabIndex={-1}
          aria-label={t('suggestions')}
          className="absolute inset-x-0 top-full z-20 mt-1 max-h-60 overflow-y-auto overscroll-contain rounded-xl border border-edge bg-white p-1 shadow-raised"
          // The focus stays in the box, or its blur would remove the option before the tap lands.
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map((option, index) => (
            <li
              key={index}
              ref={index === active ? keepInView : undefined}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              className="grid min-h-11 cursor-pointer content-center rounded-lg px-2.5 py-1 hover:bg-sand aria-selected:bg-accent-soft aria-selected:ring-2 aria-selected:ring-accent aria-selected:ring-inset dense:min-h-8"
              onClick={() => choose(option)}
            >
              {renderOption(option)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
