import { DEMO_PASSWORD, DEMO_ROLES, demoAddress } from '@reunion/contracts/demo';
import {
  findPluginStates,
  findTenants,
  linkForFirstOperator,
  mailFolder,
  originOf,
  type Platform,
  systemScope,
} from '@reunion/core';

/** Null once there is an operator. */
export async function firstOperatorNote(platform: Platform): Promise<string | null> {
  const link = await linkForFirstOperator(platform);
  return (
    link &&
    `  There is no operator yet. To become one and create portals, open this one-time link:\n    ${link}`
  );
}

/** What a person needs to see once the portal is up. */
export async function welcome(platform: Platform): Promise<string> {
  const { config } = platform;
  const demos = config.DEMO ? await findTenants(platform, { demo: true, suspendedAt: null }) : [];
  const lines = ['', `Reunion is ready at ${originOf(config)}`, ''];

  for (const tenant of demos) {
    const { name, slug } = tenant;
    const states = await findPluginStates(systemScope(platform, tenant));
    const hasUssd = states.some(({ plugin, enabled }) => enabled && plugin.id === 'ussd');
    lines.push(
      `  ${name} (fictional demo)`,
      `    ${originOf(config, tenant)}`,
      `    Sign in as  ${DEMO_ROLES.map((role) => demoAddress(role, slug)).join(', ')}`,
      `    Password    ${DEMO_PASSWORD}`,
      ...(hasUssd ? [`    By USSD     ${originOf(config, tenant)}/ussd`] : []),
      '',
    );
  }
  lines.push(
    (await firstOperatorNote(platform)) ?? `  Operator’s console: ${originOf(config)}/console`,
    '',
  );
  const folder = mailFolder(config);
  if (folder) lines.push(`  Mail is not sent. It is written to ${folder}`, '');
  return lines.join('\n');
}
