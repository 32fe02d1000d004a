import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classes } from '../classes.ts';

interface RowButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  rowName: string;
  /** What the row is waiting for. It keeps its words in a table, where the others are icons. */
  due?: boolean;
}

export function RowButton({
  icon: Icon,
  label,
  rowName,
  due,
  ...button
}: RowButtonProps): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <button
      type="button"
      title={label}
      aria-label={t('table.actionOn', { action: label, name: rowName })}
      className={classes(
        'flex min-h-11 items-center gap-1.5 rounded-lg px-2.5 font-medium whitespace-nowrap transition-colors hover:bg-sand aria-disabled:cursor-progress aria-disabled:opacity-70 aria-busy:cursor-progress aria-busy:bg-sand dense:min-h-7 dense:px-1.5 dense:text-[0.8125rem]',
        due ? 'text-accent' : 'text-muted hover:text-ink',
      )}
      {...button}
    >
      <Icon className="size-4 shrink-0" />
      <span className={classes(!due && 'in-[table]:hidden')}>{label}</span>
    </button>
  );
}
