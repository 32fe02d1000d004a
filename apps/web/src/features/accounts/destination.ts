import { hasRole, type Role } from '@reunion/contracts/roles';
import { useSearchParams } from 'react-router-dom';

export function homeOf(role: Role): string {
  return hasRole(role, 'staff') ? '/dashboardadmin' : '/dash';
}

/** The address of an account screen that leads on to `next` once the person is signed in. */
export function leadingTo(screen: string, next: string | undefined): string {
  return next ? `${screen}?${String(new URLSearchParams({ next }))}` : screen;
}

/** Anyone can write a link to the sign-in page, so only a path on this site is followed. */
function localPath(address: string): string | undefined {
  try {
    const { origin, pathname, search, hash } = new URL(address, window.location.origin);
    const local = origin === window.location.origin && !pathname.startsWith('//');
    return local ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}

/** The page that the person wanted before they were asked to sign in. */
export function useWantedPage(): string | undefined {
  const next = useSearchParams()[0].get('next');
  return next ? localPath(next) : undefined;
}
