import { randomBytes } from 'node:crypto';
import { type AccountRole, newReportSchema, newTenantSchema, todayIn } from '@reunion/contracts';
import {
  addUser,
  configurePlugin,
  confirmPair,
  createReport,
  decide,
  createTenant,
  editReport,
  findTenants,
  hashPassword,
  type Platform,
  receiveMessage,
  setAlert,
  systemScope,
  transaction,
} from '@reunion/core';
import { addCasework } from './add-casework.ts';
import { DEMO_PORTALS, type DemoPortal } from './demo-portals.ts';
import { draw } from './drawings.ts';

export const DEMO_PASSWORD = 'reunion-demo';
export const DEMO_ROLES: AccountRole[] = ['admin', 'staff', 'user'];
const DAY_MS = 24 * 60 * 60 * 1000;

export function demoAddress(role: AccountRole, slug: string): string {
  return `${role}@${slug}.example`;
}

function daysBack(days: number): Date {
  return new Date(Date.now() - days * DAY_MS);
}

async function createPortal(
  platform: Platform,
  { reports, messages, ...portal }: DemoPortal,
): Promise<void> {
  const account = (role: AccountRole): { email: string; firstName: string; lastName: string } => ({
    email: demoAddress(role, portal.slug),
    firstName: 'Demo',
    lastName: role.charAt(0).toUpperCase() + role.slice(1),
  });
  const admin = { ...account('admin'), password: DEMO_PASSWORD };
  const tenant = await createTenant(platform, newTenantSchema.parse({ ...portal, admin }), {
    demo: true,
  });
  const scope = systemScope(platform, tenant);

  // Nobody needs to know it: the page that plays a handset has a route of its own.
  const settings = { secret: randomBytes(24).toString('base64url') };
  await transaction(scope, (ctx) => configurePlugin(ctx, 'ussd', { enabled: true, settings }));

  const mailTheDesk = (on: boolean): Promise<void> =>
    transaction(scope, async (ctx) => {
      for (const role of ['admin', 'staff'] as const) {
        await setAlert(ctx, account(role).email, { channel: 'mail', topic: 'desk', on });
      }
    });
  // Each mail is a line in the terminal, and those about the demo's records would bury its welcome.
  await mailTheDesk(false);

  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const user = await transaction(scope, async (ctx) => {
    addUser(ctx, { ...account('staff'), role: 'staff', passwordHash });
    return addUser(ctx, { ...account('user'), role: 'user', passwordHash });
  });

  const asUser = { ...scope, viewer: { role: user.role, userId: user.id } };
  const lastLoss = new Map<string, string>();
  let previousId = '';

  for (const { tip, claim, flag, matchesPrevious, ...posted } of reports) {
    const { daysAgo, returnedDaysAgo, drawing, byUser, comment, ...report } = posted;
    const input = newReportSchema.parse({
      ...report,
      occurredOn: todayIn(tenant.settings.timeZone, daysBack(daysAgo)),
      comment: `${comment} (Fictional demo record.)`,
    });
    const files = drawing ? [{ name: 'drawing.png', read: () => draw(drawing) }] : [];
    const { id } = await createReport(byUser ? asUser : scope, input, files);
    await addCasework(asUser, id, { tip, claim, flag }, lastLoss.get(report.category));
    if (byUser && report.direction === 'lost') lastLoss.set(report.category, id);
    if (matchesPrevious) {
      const pair = { lostId: previousId, foundId: id, declinesContact: false };
      await decide(scope, {}, (ctx) => confirmPair(ctx, pair));
    }
    previousId = id;
    if (returnedDaysAgo) await editReport(scope, id, { status: 'resolved' }, []);
    // Backdated, so that the dashboard's chart has a history to show.
    const times = [daysBack(daysAgo), returnedDaysAgo ? daysBack(returnedDaysAgo) : null];
    await transaction(scope, ({ em }) =>
      em.execute('update reports set created_at = ?, resolved_at = ? where id = ?', [...times, id]),
    );
  }
  for (const message of messages) await transaction(scope, (ctx) => receiveMessage(ctx, message));
  await mailTheDesk(true);
}

/** Creates each demo portal whose subdomain is free. One that exists is left as it is. */
export async function createDemo(platform: Platform): Promise<void> {
  for (const portal of DEMO_PORTALS) {
    const existing = await findTenants(platform, { slug: portal.slug });
    if (existing.length === 0) await createPortal(platform, portal);
  }
}
