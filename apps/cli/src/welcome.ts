import { findTenants, mailFolder, originOf, type Platform } from '@reunion/core';
import { DEMO_PASSWORD, DEMO_ROLES, demoAddress } from './demo/create-demo.ts';

/** What a person needs to see once the portal is up. */
export async function welcome(platform: Platform): Promise<string> {
  const { config } = platform;
  const tenants = await findTenants(platform, config.DEMO ? {} : { demo: false });
  const lines = ['', `Reunion is ready at ${originOf(config)}`, ''];

  for (const tenant of tenants.filter(({ demo }) => demo)) {
    const { name, slug } = tenant;
    lines.push(
      `  ${name} (fictional demo)`,
      `    ${originOf(config, tenant)}`,
      `    Sign in as  ${DEMO_ROLES.map((role) => demoAddress(role, slug)).join(', ')}`,
      `    Password    ${DEMO_PASSWORD}`,
      '',
    );
  }
  if (tenants.length === 0) {
    lines.push(
      '  There is no portal yet. Create one in another terminal:',
      '    npx reunion tenant create <slug> --name <name> --admin-email <address>',
      '',
    );
  }
  const folder = mailFolder(config);
  if (folder) lines.push(`  Mail is not sent. It is written to ${folder}`, '');
  return lines.join('\n');
}
