/** Each is also the code of a field error. */
export type AddressRefusal = 'address_invalid' | 'address_private' | 'address_unknown';

/** A request that was refused before it left, or that got no usable answer. */
export class Unreachable extends Error {
  constructor(
    readonly reason: AddressRefusal | 'timeout' | 'certificate' | 'connection',
    /** False only if no connection was made, so that sending it again cannot do it twice. */
    readonly mayHaveArrived = true,
  ) {
    super(`The address could not be reached: ${reason}`);
  }
}

/** The way to an address that a tenant gave. It leads to no private network unless that is allowed. */
export interface Outside {
  /** Why the address may not be used, if it may not. It connects to nothing. */
  check(url: string): Promise<AddressRefusal | undefined>;
  /** Follows no redirect, and reads at most 1 MB in 15 seconds. Throws `Unreachable`. */
  fetch(
    url: string,
    request?: { method?: string; headers?: Record<string, string>; body?: string },
  ): Promise<Response>;
}
