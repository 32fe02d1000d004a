import { DEFAULT_THEME, iconUrl, markUrl } from '@reunion/contracts/theme';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOptionalPortal } from '../portal/use-optional-portal.ts';

/** A logo this much wider than it is high is taken to spell the name out. */
const WORDMARK_RATIO = 2;

export function Brand({ name }: { name: string }): ReactNode {
  const portal = useOptionalPortal();
  const { logo, icon } = portal?.brandFiles ?? {};
  const { width, height } = logo ?? { width: 1, height: 1 };
  const isWordmark = width >= WORDMARK_RATIO * height;

  return (
    <Link to="/" className="flex min-h-11 min-w-0 items-center gap-2.5 rounded-lg">
      <img
        src={logo ? markUrl(logo) : iconUrl(portal?.theme ?? DEFAULT_THEME, icon)}
        alt={isWordmark ? name : ''}
        width={width}
        height={height}
        className={`h-9 w-auto object-contain object-left dense:h-7 ${isWordmark ? 'min-w-0' : 'shrink-0'}`}
      />
      {!isWordmark && (
        <span className="line-clamp-2 text-lg/tight heading dense:text-sm/tight">{name}</span>
      )}
    </Link>
  );
}
