import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { classes } from './classes.ts';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-white hover:bg-accent-deep',
  secondary: 'border-accent-mist bg-white text-accent hover:bg-accent-soft',
  quiet: 'border-transparent text-muted hover:bg-sand hover:text-ink',
  success: 'border-transparent bg-success text-white hover:brightness-90',
  danger: 'border-transparent bg-danger text-white hover:brightness-90',
};

const SIZES = {
  large: 'min-h-14 px-7 text-lg',
  normal: 'min-h-12 px-5 dense:min-h-9 dense:px-3.5 dense:text-sm',
  small: 'min-h-11 px-3.5 text-sm dense:min-h-7 dense:px-2.5 dense:text-[0.8125rem]',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
  className?: string;
}

function buttonClasses({ variant = 'primary', size = 'normal', className }: Look): string {
  return classes(
    'inline-flex items-center justify-center gap-2 rounded-xl border text-center font-semibold transition-colors aria-disabled:cursor-progress aria-disabled:opacity-70 disabled:opacity-70 dense:rounded-lg',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export function Button({
  variant,
  size,
  icon,
  className,
  busy = false,
  disabled,
  children,
  ...button
}: Look & ComponentProps<'button'> & { busy?: boolean }): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      disabled={busy || disabled}
      className={buttonClasses({ variant, size, className })}
      {...button}
    >
      {Icon && <Icon className={classes('size-[1.15em] shrink-0', busy && 'animate-spin')} />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...link
}: Look & LinkProps): ReactNode {
  return (
    <Link className={buttonClasses({ variant, size, className })} {...link}>
      {Icon && <Icon className="size-[1.15em] shrink-0" />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...button
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      className={classes(
        'grid size-11 shrink-0 place-items-center rounded-full text-ink transition-colors hover:bg-sand',
        className,
      )}
      {...button}
    >
      <Icon className="size-5" />
    </button>
  );
}
