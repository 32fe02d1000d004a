import { type AccountRole, alertTopicSchema } from '@reunion/contracts';
import { DEMO_PASSWORD, DEMO_ROLES, demoAddress } from '@reunion/contracts/demo';
import {
  addOffice,
  addUser,
  hashPassword,
  setAlert,
  setHomeOffice,
  type TenantScope,
  transaction,
} from '@reunion/core';
import { type Member, MEMBERS } from './demo-report.ts';
import type { DemoOffice, Depot } from './depots.ts';

/** A depot stands for its clerk. */
export type Actor = Member | Depot | 'user' | 'staff';
export type ActAs = (
  actor: Actor,
) => TenantScope & { id: string; name: string; officeId: string | null };

export function detailsOf(
  role: AccountRole,
  slug: string,
): { email: string; firstName: string; lastName: string } {
  const lastName = role.charAt(0).toUpperCase() + role.slice(1);
  return { email: demoAddress(role, slug), firstName: 'Demo', lastName };
}

function addressOf(firstName: string, slug: string): string {
  return `${firstName.toLowerCase()}@${slug}.example`;
}

/** All but the admin, who comes with the tenant. Each office is added with its clerk. */
export async function addAccounts(scope: TenantScope, offices: DemoOffice[]): Promise<ActAs> {
  const { slug } = scope.tenant;
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const accounts = await transaction(scope, async (ctx) => {
    const addPublished = (role: AccountRole) =>
      addUser(ctx, { ...detailsOf(role, slug), role, passwordHash });
    const addNamed = (firstName: string, role: AccountRole) => {
      const details = { email: addressOf(firstName, slug), firstName, lastName: 'Demo' };
      return addUser(ctx, { ...details, role, passwordHash: null });
    };
    const staff = addPublished('staff');
    const added = new Map<Actor, typeof staff>([
      ['staff', staff],
      ['user', addPublished('user')],
      ...MEMBERS.map((member) => [member, addNamed(member, 'user')] as const),
    ]);
    for (const { clerk, ...office } of offices) {
      const account = clerk ? addNamed(clerk, 'staff') : staff;
      const { id } = await addOffice(ctx, office);
      await ctx.em.flush();
      await setHomeOffice(ctx, account, id);
      added.set(office.name, account);
    }
    return added;
  });

  return (actor) => {
    const account = accounts.get(actor);
    if (!account) throw new Error(`The demo has no account for ${actor}`);
    const { id, role, firstName, lastName, officeId } = account;
    return {
      ...scope,
      viewer: { role, userId: id },
      id,
      name: `${firstName} ${lastName}`,
      officeId,
    };
  };
}

function setMail(scope: TenantScope, addresses: string[], on: boolean): Promise<void> {
  return transaction(scope, async (ctx) => {
    for (const address of addresses) {
      for (const topic of alertTopicSchema.options)
        await setAlert(ctx, address, { channel: 'mail', topic, on });
    }
  });
}

/** Nobody is mailed about what `work` does. Members and clerks stay muted: nobody reads their mail. */
export async function withoutMail(
  scope: TenantScope,
  offices: DemoOffice[],
  work: () => Promise<void>,
): Promise<void> {
  const { slug } = scope.tenant;
  const published = DEMO_ROLES.map((role) => demoAddress(role, slug));
  const named = [...MEMBERS, ...offices.flatMap(({ clerk }) => clerk ?? [])];
  await setMail(scope, [...published, ...named.map((one) => addressOf(one, slug))], false);
  await work();
  await setMail(scope, published, true);
}
