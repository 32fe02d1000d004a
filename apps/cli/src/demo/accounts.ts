import { type AccountRole, alertTopicSchema } from '@reunion/contracts';
import { DEMO_PASSWORD, DEMO_ROLES, demoAddress } from '@reunion/contracts/demo';
import { addUser, hashPassword, setAlert, type TenantScope, transaction } from '@reunion/core';
import { type Member, MEMBERS } from './demo-report.ts';

export type Actor = Member | 'user' | 'staff';
export type ActAs = (actor: Actor) => TenantScope & { name: string };

export function detailsOf(
  role: AccountRole,
  slug: string,
): { email: string; firstName: string; lastName: string } {
  const lastName = role.charAt(0).toUpperCase() + role.slice(1);
  return { email: demoAddress(role, slug), firstName: 'Demo', lastName };
}

function addressOf(member: Member, slug: string): string {
  return `${member.toLowerCase()}@${slug}.example`;
}

/** All but the admin, who comes with the tenant. */
export async function addAccounts(scope: TenantScope): Promise<ActAs> {
  const { slug } = scope.tenant;
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const accounts = await transaction(scope, async (ctx) => {
    const published = (['staff', 'user'] as const).map(
      (role) => [role, addUser(ctx, { ...detailsOf(role, slug), role, passwordHash })] as const,
    );
    const members = MEMBERS.map((firstName) => {
      const details = { email: addressOf(firstName, slug), firstName, lastName: 'Demo' };
      return [firstName, addUser(ctx, { ...details, role: 'user', passwordHash: null })] as const;
    });
    return new Map([...published, ...members]);
  });

  return (actor) => {
    const account = accounts.get(actor);
    if (!account) throw new Error(`The demo has no account for ${actor}`);
    const { id, role, firstName, lastName } = account;
    return { ...scope, viewer: { role, userId: id }, name: `${firstName} ${lastName}` };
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

/** Nobody is mailed about what `work` does. Members stay muted, since nobody reads their mail. */
export async function withoutMail(scope: TenantScope, work: () => Promise<void>): Promise<void> {
  const { slug } = scope.tenant;
  const published = DEMO_ROLES.map((role) => demoAddress(role, slug));
  await setMail(scope, [...published, ...MEMBERS.map((one) => addressOf(one, slug))], false);
  await work();
  await setMail(scope, published, true);
}
