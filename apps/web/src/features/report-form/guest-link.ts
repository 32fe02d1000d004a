import type { GuestReceipt } from '@reunion/contracts';

/** The key is after the `#`, which browsers send to no server and no log. */
export function guestPath({ id, accessKey }: Omit<GuestReceipt, 'reference'>): string {
  return `/guest/${id}#${accessKey}`;
}
