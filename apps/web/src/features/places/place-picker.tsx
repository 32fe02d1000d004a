import { usePortal } from '@reunion/plugin-sdk/web';
import { useLabelText } from '@reunion/ui';
import { type ReactNode, useId } from 'react';
import { LevelField } from './level-field.tsx';
import { PlaceSearch } from './place-search.tsx';

interface PlacePickerProps {
  /** One name a level, widest first. It may be partial, and hold names that the tree lacks. */
  value: string[];
  /** Gets a name for each of the tenant's levels, with `''` for those not given. */
  onChange: (place: string[]) => void;
  /** The boxes get the ids `name.0`, `name.1` and so on. */
  name?: string;
  errorOf?: (level: number) => string | undefined;
}

export function PlacePicker({ value, onChange, name, errorOf }: PlacePickerProps): ReactNode {
  const { placeLevels } = usePortal();
  const labelText = useLabelText();
  const ownName = useId();
  const padded = (path: string[]): string[] => placeLevels.map((_, level) => path[level] ?? '');
  const place = padded(value);

  return (
    <div className="@container space-y-3 [&_label]:font-normal">
      <PlaceSearch onChoose={(path) => onChange(padded(path))} />
      <div className="grid grid-cols-2 gap-3 @lg:grid-cols-3">
        {placeLevels.map((label, level) => (
          <LevelField
            key={level}
            name={`${name ?? ownName}.${level}`}
            label={labelText(label)}
            error={errorOf?.(level)}
            parent={place.slice(0, level)}
            value={place[level] ?? ''}
            onChange={(next, replaces) => {
              const below = replaces ? [] : place.slice(level + 1);
              onChange(padded([...place.slice(0, level), next, ...below]));
            }}
          />
        ))}
      </div>
    </div>
  );
}
