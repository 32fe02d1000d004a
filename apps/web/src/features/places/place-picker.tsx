import { usePortal } from '@reunion/plugin-sdk/web';
import { Button, Notice, useLabelText } from '@reunion/ui';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LevelField } from './level-field.tsx';
import { isAnotherPlace } from './place-names.ts';
import { PlaceSearch } from './place-search.tsx';

interface PlacePickerProps {
  /** One name a level, widest first. It may be partial, and hold names that the tree lacks. */
  value: string[];
  /** Gets a name for each of the tenant's levels, with `''` for those not given. */
  onChange: (place: string[]) => void;
  /** The boxes get the ids `name.0`, `name.1` and so on. */
  name?: string;
  errorOf?: (level: number) => string | undefined;
  /** Leaves the search, and puts the box of each level behind a line that names the place. */
  folded?: boolean;
}

/** All the typing in one box, or one choice from the search. */
interface Edit {
  level: number | 'search';
  from: string[];
  to: string[];
}

export function PlacePicker({
  value,
  onChange,
  name,
  errorOf,
  folded,
}: PlacePickerProps): ReactNode {
  const { t } = useTranslation('places');
  const { placeLevels } = usePortal();
  const labelText = useLabelText();
  const ownName = useId();
  const padded = (path: string[]): string[] => placeLevels.map((_, level) => path[level] ?? '');
  const place = padded(value);
  const boxId = (level: number): string => `${name ?? ownName}.${level}`;
  const [lastEdit, setLastEdit] = useState<Edit>();
  // The value may since have been replaced from outside.
  const edit = lastEdit?.to.every((one, level) => one === place[level]) ? lastEdit : undefined;
  const cleared = edit?.from.filter((one, level) => one && !place[level] && level !== edit.level);

  function apply(next: Edit): void {
    setLastEdit(next);
    onChange(next.to);
  }

  // Each letter is judged against the place as it was before the first, so what lies below comes
  // back when the name does.
  function changeLevel(level: number, typed: string, known: string[]): void {
    const from = edit?.level === level ? edit.from : place;
    const below = isAnotherPlace(from[level] ?? '', typed, known) ? [] : from.slice(level + 1);
    apply({ level, from, to: padded([...from.slice(0, level), typed, ...below]) });
  }

  function undo({ level, from }: Edit): void {
    setLastEdit(undefined);
    onChange(from);
    // The button is about to go, and the focus with it.
    document.getElementById(boxId(level === 'search' ? 0 : level))?.focus();
  }

  const boxes = (
    <div className="grid grid-cols-2 gap-3 @lg:grid-cols-3">
      {placeLevels.map((label, level) => (
        <LevelField
          key={level}
          name={boxId(level)}
          label={labelText(label)}
          error={errorOf?.(level)}
          parent={place.slice(0, level)}
          value={place[level] ?? ''}
          onChange={(typed, known) => changeLevel(level, typed, known)}
        />
      ))}
    </div>
  );

  return (
    <div className="@container space-y-3 [&_label]:font-normal">
      <PlaceSearch onChoose={(path) => apply({ level: 'search', from: place, to: padded(path) })} />
      {folded ? (
        <details open={placeLevels.some((_, level) => errorOf?.(level)) || undefined}>
          <summary className="cursor-pointer py-2 wrap-anywhere">
            {place.filter(Boolean).join(', ') || placeLevels.map(labelText).join(', ')}
          </summary>
          {boxes}
        </details>
      ) : (
        boxes
      )}
      {edit && cleared && cleared.length > 0 && (
        <Notice tone="warning">
          <p className="wrap-anywhere">{t('cleared', { names: cleared.join(', ') })}</p>
          <Button variant="secondary" size="small" onClick={() => undo(edit)}>
            {t('undo')}
          </Button>
        </Notice>
      )}
    </div>
  );
}
