import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, TextField } from '@reunion/ui';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useOnlyThings } from '../reports/use-offered-categories.ts';
import { isPartialDocumentNumber } from './document-number.ts';
import { TYPING_PAUSE_MS } from './use-debounced-filter.ts';

interface SearchBoxProps {
  value: string;
  onSearch: (text: string) => void;
}

/** Searches when typing pauses, or at once on Enter. A number waits, as tries at one are limited. */
export function SearchBox({ value, onSearch }: SearchBoxProps): ReactNode {
  const { t } = useTranslation(['search', 'app']);
  const onlyThings = useOnlyThings();
  const limited = !hasRole(useViewer().role, 'staff');
  const timer = useRef<number>(undefined);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(value);
  const [known, setKnown] = useState({ value, sent: value });
  useEffect(() => () => window.clearTimeout(timer.current), []);

  // Follows a change from elsewhere, such as a link, but never overwrites someone who is typing.
  if (known.value !== value) {
    if (known.sent !== value) setTyped(value);
    setKnown({ value, sent: value });
  }
  const waits = (text: string): boolean => limited && isPartialDocumentNumber(text);
  const waiting = waits(typed) && typed.trim() !== value;

  function search(text: string): void {
    window.clearTimeout(timer.current);
    setKnown((before) => ({ ...before, sent: text.trim() }));
    onSearch(text.trim());
  }

  function type(text: string): void {
    setTyped(text);
    window.clearTimeout(timer.current);
    if (!waits(text)) timer.current = window.setTimeout(() => search(text), TYPING_PAUSE_MS);
  }

  return (
    <>
      <div className="col-span-2">
        <TextField
          ref={input}
          name="q"
          type="search"
          enterKeyHint="search"
          label={t('app:browse.search')}
          placeholder={t(onlyThings ? 'app:offered.things.example' : 'example')}
          maxLength={200}
          value={typed}
          onChange={({ target }) => type(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && search(typed)}
        />
      </div>
      {waiting && (
        <div className="col-span-full flex items-center justify-between gap-3 rounded-xl bg-accent-soft py-2 pr-2 pl-4 md:order-last">
          <output className="text-sm">{t('wholeNumber')}</output>
          <Button
            size="small"
            icon={Search}
            className="shrink-0"
            onClick={() => {
              search(typed);
              input.current?.focus();
            }}
          >
            {t('lookUp')}
          </Button>
        </div>
      )}
    </>
  );
}
