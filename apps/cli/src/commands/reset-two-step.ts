import { Problem } from '@reunion/contracts/server';
import {
  findTenants,
  resetTwoStepByEmail,
  StartupError,
  systemScope,
  transaction,
} from '@reunion/core';
import { withPlatform } from '../with-platform.ts';

/** The way back for a portal whose last admin has lost both their phone and their recovery codes. */
export function resetTwoStepOf(slug: string, address: string): Promise<void> {
  const email = address.trim().toLowerCase();
  return withPlatform(async (platform) => {
    const [tenant] = await findTenants(platform, { slug });
    if (!tenant) throw new StartupError(`There is no tenant "${slug}".`);

    try {
      await transaction(systemScope(platform, tenant), (ctx) => resetTwoStepByEmail(ctx, email));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const unknown = error.code === 'not_found';
      throw new StartupError(unknown ? `"${slug}" has no account ${email}.` : error.message);
    }
    console.log(`Two-step verification is off for ${email}, and its sign-ins have ended.`);
  });
}
