import { useState } from 'react';
import { useLocation } from 'react-router-dom';

/** What follows the `#` of a private link, which browsers send to no server and no log. */
export function useLinkSecret(): string | undefined {
  const { hash } = useLocation();
  const [kept, setKept] = useState(hash);
  // The skip link writes its own target there.
  const current = hash === '#main' ? kept : hash;
  if (current !== kept) setKept(current);
  return current.slice(1) || undefined;
}
