import { CODE_LENGTH } from '@reunion/contracts/limits';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';

export const NO_DIGITS = Array.from({ length: CODE_LENGTH }, () => '');

interface CodeBoxesProps {
  digits: string[];
  invalid: boolean;
  onChange: (digits: string[]) => void;
}

export function CodeBoxes({ digits, invalid, onChange }: CodeBoxesProps): ReactNode {
  const { t } = useTranslation('accounts');
  const boxes = useRef<(HTMLInputElement | null)[]>([]);

  function focus(index: number): void {
    boxes.current[Math.max(0, Math.min(index, CODE_LENGTH - 1))]?.focus();
  }

  function enter(index: number, text: string): void {
    const entered = text.replaceAll(/\D/g, '');
    if (!entered) return;
    // A whole code fills every box, whichever of them received it.
    const start = entered.length >= CODE_LENGTH ? 0 : index;
    onChange(digits.map((digit, at) => entered[at - start] ?? digit));
    focus(start + entered.length);
  }

  function onInput(index: number, text: string): void {
    const present = digits[index] ?? '';
    if (text === '') onChange(digits.map((digit, at) => (at === index ? '' : digit)));
    // What is typed beside a digit replaces it.
    else enter(index, text.length === CODE_LENGTH ? text : text.replace(present, ''));
  }

  function onKeyDown(index: number, event: KeyboardEvent): void {
    const back = event.key === 'ArrowLeft' || (event.key === 'Backspace' && !digits[index]);
    if (!back && event.key !== 'ArrowRight') return;
    event.preventDefault();
    focus(back ? index - 1 : index + 1);
  }

  return (
    <div className="flex gap-2 sm:gap-3">
      {digits.map((digit, index) => (
        // No `maxLength`: it would cut an autofilled code down to its first digit.
        <input
          key={index}
          ref={(box) => {
            boxes.current[index] = box;
          }}
          value={digit}
          inputMode="numeric"
          autoComplete={index === 0 ? 'one-time-code' : 'off'}
          aria-label={t('code.digit', { position: index + 1, total: CODE_LENGTH })}
          aria-invalid={invalid}
          className="h-16 w-full min-w-0 rounded-xl border border-edge bg-white text-center text-3xl font-semibold aria-invalid:border-danger"
          onChange={({ target }) => onInput(index, target.value)}
          onKeyDown={(event) => onKeyDown(index, event)}
          onPaste={(event) => {
            event.preventDefault();
            enter(index, event.clipboardData.getData('text'));
          }}
        />
      ))}
    </div>
  );
}
