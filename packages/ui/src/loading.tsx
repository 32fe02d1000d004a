import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classes } from './classes.ts';

export function Skeleton({ className }: { className: string }): ReactNode {
  return <span className={classes('block animate-pulse rounded-xl bg-sand', className)} />;
}

/** Holds the skeletons of content that is on its way, and announces the wait. */
export function Loading({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <output className={className ?? 'block'}>
      {children}
      <span className="sr-only">{t('loading')}</span>
    </output>
  );
}

/** Without a fraction, it shows work of unknown length. */
export function ProgressBar({ label, fraction }: { label: string; fraction?: number }): ReactNode {
  return (
    <div>
      <output className="block font-medium">{label}</output>
      <progress className="sr-only" aria-label={label} value={fraction} />
      <div className="mt-2 h-2 overflow-hidden rounded-full bg-accent-mist">
        <div
          className={classes(
            'h-full rounded-full bg-accent transition-[width]',
            fraction === undefined && 'animate-pulse',
          )}
          style={{ width: `${(fraction ?? 1) * 100}%` }}
        />
      </div>
    </div>
  );
}
