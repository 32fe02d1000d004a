import { TextField } from '@reunion/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { TYPING_PAUSE_MS } from './use-typed-filter.ts';

interface SearchBoxProps {
  value: string;
  onSearch: (text: string) => void;
}

/** Searches when typing pauses, or at once on Enter. */
export function SearchBox({ value, onSearch }: SearchBoxProps): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);

  useEffect(() => () => window.clearTimeout(timer.current), []);
  // Follows a change from elsewhere, such as a link, but never overwrites someone who is typing.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);

  function searchAfter(delay: number, text: string): void {
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onSearch(text.trim()), delay);
  }

  return (
    <TextField
      ref={input}
      name="q"
      type="search"
      label={t('browse.search')}
      placeholder={t('browse.searchExample')}
      maxLength={200}
      defaultValue={value}
      onChange={({ target }) => searchAfter(TYPING_PAUSE_MS, target.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') searchAfter(0, currentTarget.value);
      }}
    />
  );
}
