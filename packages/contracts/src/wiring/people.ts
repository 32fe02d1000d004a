import type { invitationEndpoints } from '../invitations.ts';
import type { signOnEndpoints } from '../sign-on.ts';
import type { twoStepEndpoints } from '../two-step.ts';

export * from '../invitations.ts';
export * from '../sign-on.ts';
export * from '../two-step.ts';

export type PeopleWiring = typeof invitationEndpoints &
  typeof signOnEndpoints &
  typeof twoStepEndpoints;
