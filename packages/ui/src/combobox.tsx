import { useCombobox } from 'downshift';
import { type KeyboardEvent, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { type FieldProps, TextField } from './fields.tsx';

interface ComboboxProps<Option> extends FieldProps {
  value: string;
  options: Option[];
  renderOption: (option: Option) => ReactNode;
  onType: (text: string) => void;
  onChoose: (option: Option) => void;
  onFocus?: () => void;
  onBlur?: () => void;
}

/**
 * A text box that suggests, and takes any text. It is not a `datalist`, which Android keyboards
 * cut down to three suggestions.
 */
export function Combobox<Option>({
  value,
  options,
  renderOption,
  onType,
  onChoose,
  onBlur,
  ...field
}: ComboboxProps<Option>): ReactNode {
  const { t } = useTranslation('ui');
  const inputId = field.id ?? field.name;
  const menuId = `${inputId}-options`;
  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: options,
    inputId,
    menuId,
    // The caller owns the text, and a choice is an event and not a state.
    inputValue: value,
    selectedItem: null,
    onSelectedItemChange({ selectedItem }) {
      // Undefined if the options shrank under the highlight.
      if (selectedItem !== null && selectedItem !== undefined) onChoose(selectedItem);
    },
    stateReducer(_, { type, changes }) {
      const { InputBlur, InputClick } = useCombobox.stateChangeTypes;
      // Leaving the box keeps what was typed, whichever option is highlighted.
      if (type === InputBlur) return { ...changes, selectedItem: null };
      return type === InputClick ? { ...changes, isOpen: true } : changes;
    },
  });
  const open = isOpen && options.length > 0;

  useEffect(() => {
    if (open) document.getElementById(menuId)?.scrollIntoView({ block: 'nearest' });
  }, [open, menuId]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    // Enter here means "this one", never "send the form".
    if (key === 'Enter') event.preventDefault();
    // Home and End move the caret, and Escape without a list belongs to a dialog around the box.
    if (key === 'Home' || key === 'End' || (key === 'Escape' && !open)) {
      Object.assign(event, { preventDownshiftDefault: true });
    }
  }

  const input = getInputProps({
    onChange: ({ currentTarget }) => onType(currentTarget.value),
    onKeyDown,
    onBlur,
  });

  return (
    <div className="relative grid min-w-0">
      <TextField
        {...field}
        {...input}
        aria-labelledby={undefined}
        aria-expanded={open}
        spellCheck={false}
        maxLength={100}
      />
      {/* Downshift needs the list in the page even while it is closed. */}
      <ul
        {...getMenuProps({
          'aria-label': t('suggestions'),
          // A press on the scrollbar must not take the focus from the box.
          onMouseDown: (event) => event.preventDefault(),
        })}
        hidden={!open}
        tabIndex={-1}
        className="absolute inset-x-0 top-full z-20 mt-1 max-h-60 overflow-y-auto overscroll-contain rounded-xl border border-edge bg-white p-1 shadow-raised"
      >
        {open &&
          options.map((option, index) => (
            <li
              key={index}
              {...getItemProps({
                item: option,
                index,
                'aria-selected': index === highlightedIndex,
              })}
              className="grid min-h-11 cursor-pointer content-center rounded-lg px-2.5 py-1 aria-selected:bg-accent-soft aria-selected:ring-2 aria-selected:ring-accent aria-selected:ring-inset dense:min-h-8"
            >
              {renderOption(option)}
            </li>
          ))}
      </ul>
    </div>
  );
}
