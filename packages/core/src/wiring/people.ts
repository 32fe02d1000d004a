import type { EntitySchema } from '@mikro-orm/postgresql';
import type { PortalRoute } from '../features/accounts/admit-to-portal.ts';
import { Invitation } from '../features/invitations/invitation.entity.ts';
import { invitationRoutes } from '../features/invitations/invitations.routes.ts';
import { mailInvitationJob } from '../features/invitations/mail-invitation.job.ts';
import { deleteStaleInvitations } from '../features/invitations/revoke-invitations.ts';
import { SignOnIdentity, SignOnProvider } from '../features/sign-on/sign-on.entities.ts';
import { signOnRoutes } from '../features/sign-on/sign-on.routes.ts';
import { mailTwoStepChangeJob } from '../features/two-step/mail-change.job.ts';
import { twoStepRoutes } from '../features/two-step/two-step.routes.ts';
import type { TenantContext } from '../platform/context.ts';
import type { Job } from '../platform/jobs/job.ts';

export const routes: PortalRoute[] = [...invitationRoutes, ...twoStepRoutes, ...signOnRoutes];
export const entities: EntitySchema[] = [Invitation, SignOnProvider, SignOnIdentity];
export const jobs: Job[] = [mailInvitationJob, mailTwoStepChangeJob];
/** Housekeeping, once in each tenant. */
export const tidy: ((ctx: TenantContext) => Promise<unknown>)[] = [deleteStaleInvitations];
