import type { UserView } from '@reunion/contracts';

/** Empty for an account that began with a number and was never given a name. */
export function fullNameOf({ firstName, lastName }: UserView): string {
  return `${firstName} ${lastName}`.trim();
}

/** Every account has one of the two, and no other account has the same. */
export function loginOf({ email, phone }: UserView): string {
  return email || phone;
}
