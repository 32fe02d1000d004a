import { Button, TextField } from '@reunion/ui';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

/** A list of options is no place to type: a scanned address would choose among them. */
const TAKES_TYPING = 'input:not([type=checkbox], [type=radio]), textarea, dialog *';

/** Takes whatever is typed on the page outside another field, as a hand scanner types. */
export function CodeField({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const { t } = useTranslation('stock');
  const field = useRef<HTMLInputElement>(null);

  // Before the field is painted, or a scan that starts at once would lose its first letter.
  useLayoutEffect(() => {
    function catchTyping({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
      const isElsewhere = target instanceof Element && target.matches(TAKES_TYPING);
      if (/^\S$/.test(key) && !ctrlKey && !metaKey && !isElsewhere) field.current?.focus();
    }
    // On a phone, the focus would put the keyboard over the list.
    if (matchMedia('(pointer: fine)').matches) field.current?.focus({ preventScroll: true });
    document.addEventListener('keydown', catchTyping);
    return () => document.removeEventListener('keydown', catchTyping);
  }, []);

  return (
    <form
      className="grid min-w-0 grow basis-64 grid-cols-[1fr_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        // The field is not controlled, so it is empty before the next code's first letter.
        const code = field.current?.value.trim();
        event.currentTarget.reset();
        field.current?.focus();
        if (code) onCode(code);
      }}
    >
      <TextField
        ref={field}
        name="code"
        label={t('scan.field')}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="enter"
      />
      <Button type="submit" variant="secondary">
        {t('scan.add')}
      </Button>
    </form>
  );
}
