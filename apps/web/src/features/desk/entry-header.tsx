import { IconButton } from '@reunion/ui';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keyProps } from '../casework/shortcut.tsx';

const STEPS = [
  { name: 'previous', key: 'k', icon: ChevronUp, by: -1 },
  { name: 'next', key: 'j', icon: ChevronDown, by: 1 },
] as const;

interface EntryHeaderProps {
  titleId: string;
  title: string;
  ids: string[];
  position: number;
  hasMore: boolean;
  onChoose: (id: string) => void;
}

export function EntryHeader(props: EntryHeaderProps): ReactNode {
  const { titleId, title, ids, position, hasMore, onChoose } = props;
  const { t } = useTranslation('desk');
  const total = `${ids.length}${hasMore ? '+' : ''}`;

  return (
    <div className="flex items-center border-b border-line py-1 pr-1 pl-4">
      <h2 id={titleId} className="mr-auto min-w-0 heading wrap-anywhere dense:text-base">
        {title}{' '}
        <span className="ml-1 font-sans text-sm font-normal whitespace-nowrap text-muted">
          {t('position', { number: position + 1, total })}
        </span>
      </h2>
      {STEPS.map(({ name, key, icon, by }) => {
        const id = ids[position + by];
        return (
          <IconButton
            key={name}
            icon={icon}
            label={t(name)}
            disabled={!id}
            className="disabled:opacity-30 dense:size-9"
            {...keyProps(key)}
            onClick={() => id && onChoose(id)}
          />
        );
      })}
    </div>
  );
}
