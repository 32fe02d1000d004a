import { IconButton } from '@reunion/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

const MOVES = [
  { name: 'up', step: -1, icon: ArrowUp },
  { name: 'down', step: 1, icon: ArrowDown },
] as const;

interface MoveButtonsProps<Item> {
  items: Item[];
  item: Item;
  label: string;
  onChange: (items: Item[]) => void;
}

export function MoveButtons<Item>({
  items,
  item,
  label,
  onChange,
}: MoveButtonsProps<Item>): ReactNode {
  const { t } = useTranslation('categories');
  const [announcement, setAnnouncement] = useState('');
  const index = items.indexOf(item);

  function moveTo(position: number): void {
    onChange(items.toSpliced(index, 1).toSpliced(position, 0, item));
    setAnnouncement(t('move.done', { label, position: position + 1, total: items.length }));
  }

  return (
    <div className="relative flex shrink-0">
      {MOVES.map(({ name, step, icon }) => {
        const possible = items[index + step] !== undefined;
        return (
          // Not `disabled`, which would drop the focus of a keyboard that reaches the end.
          <IconButton
            key={name}
            icon={icon}
            label={t(`move.${name}`, { label })}
            aria-disabled={!possible}
            className="aria-disabled:opacity-30"
            onClick={() => possible && moveTo(index + step)}
          />
        );
      })}
      <span aria-live="polite" className="sr-only">
        {announcement}
      </span>
    </div>
  );
}
