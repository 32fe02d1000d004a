import { usePortal } from '@reunion/plugin-sdk/web';
import { useLabelText } from '@reunion/ui';
import { Combobox } from '@reunion/ui/combobox';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { placeSearchQuery } from './queries.ts';

const PAUSE_MS = 250;
const MIN_LETTERS = 2;

export function PathOption({ path }: { path: string[] }): ReactNode {
  const { placeLevels } = usePortal();
  const labelText = useLabelText();
  return (
    <>
      <span className="flex items-baseline justify-between gap-2">
        <span className="font-semibold">{path.at(-1)}</span>{' '}
        <span className="text-sm text-muted">{labelText(placeLevels[path.length - 1] ?? '')}</span>
      </span>{' '}
      <span className="text-sm text-muted">{path.slice(0, -1).toReversed().join(', ')}</span>
    </>
  );
}

interface PlaceMatches {
  /** Undefined until enough has been typed, and the answer has come. */
  paths: string[][] | undefined;
  failed: boolean;
}

/** The places that `text` may mean, asked for at each pause in the typing. */
export function usePlaceMatches(text: string): PlaceMatches {
  const [asked, setAsked] = useState('');
  useEffect(() => {
    const timer = window.setTimeout(() => setAsked(text.trim()), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [text]);

  const searching = Math.min(asked.length, text.length) >= MIN_LETTERS;
  const { data, isError } = useQuery({
    ...placeSearchQuery(asked),
    enabled: searching,
    placeholderData: keepPreviousData,
  });
  return { paths: searching ? data : undefined, failed: searching && isError };
}

type SearchText = 'search' | 'searchHint' | 'searchFailed' | 'nothingFound';

interface PlaceSearchProps {
  onChoose: (path: string[]) => void;
  /** For a search that has no boxes below it, in place of the picker's words. */
  texts?: Record<SearchText, string>;
}

/** People know their village but not its cell, and many villages share a name. */
export function PlaceSearch({ onChoose, texts }: PlaceSearchProps): ReactNode {
  const { t } = useTranslation('places');
  const [text, setText] = useState('');
  const { paths, failed } = usePlaceMatches(text);
  const words = (key: SearchText): string => texts?.[key] ?? t(key);

  return (
    <div>
      <Combobox
        name={useId()}
        label={words('search')}
        hint={words('searchHint')}
        value={text}
        options={paths ?? []}
        renderOption={(path) => <PathOption path={path} />}
        onType={setText}
        onChoose={(path) => {
          setText('');
          onChoose(path);
        }}
      />
      <p aria-live="polite" className="text-sm text-muted not-empty:mt-1.5">
        {failed ? words('searchFailed') : paths?.length === 0 && words('nothingFound')}
      </p>
    </div>
  );
}
