#!/usr/bin/env node
import { Command, Option } from 'commander';
import type { NewTenantOptions } from './commands/tenant.ts';

// Commands are imported when they run, so that --help answers at once.
const program = new Command('reunion')
  .description(
    'Lost-and-found portals. Settings are environment variables: docs/operator/configuration.md',
  )
  .showHelpAfterError();

program
  .command('start')
  .description('migrate, then run the API and a worker in one process')
  .addOption(new Option('--demo-if-local', 'what `npm start` passes').hideHelp())
  .action(async (options: { demoIfLocal?: boolean }) => {
    const { serve } = await import('./commands/serve.ts');
    await serve({ api: true, worker: true, ...options });
  });

program
  .command('api')
  .description('run the API and the web app (needs DATABASE_URL)')
  .action(async () => (await import('./commands/serve.ts')).serve({ api: true, worker: false }));

program
  .command('worker')
  .description('run background jobs and inference (needs DATABASE_URL)')
  .action(async () => (await import('./commands/serve.ts')).serve({ api: false, worker: true }));

program
  .command('migrate')
  .description('bring the database up to date, and check its row-level security')
  .action(async () => (await import('./commands/migrate.ts')).migrate());

const tenant = program
  .command('tenant')
  .description('create and list tenants, and let an admin back in');

tenant
  .command('create <slug>')
  .description('create a tenant, and print its admin’s generated password')
  .requiredOption('--name <name>', 'the portal’s name')
  .requiredOption('--admin-email <address>', 'the first admin’s e-mail address')
  .option('--admin-first-name <name>', 'the admin’s first name', 'Portal')
  .option('--admin-last-name <name>', 'the admin’s last name', 'Admin')
  .option('--accent <colour>', 'the theme’s colour, as #rrggbb')
  .option('--time-zone <zone>', 'an IANA name such as Africa/Kigali')
  .action(async (slug: string, options: NewTenantOptions) =>
    (await import('./commands/tenant.ts')).create(slug, options),
  );

tenant
  .command('list')
  .description('print each tenant’s slug, address and name')
  .action(async () => (await import('./commands/tenant.ts')).list());

tenant
  .command('add-admin <slug> <email>')
  .description('make an account an admin, or add one, for a portal that has no admin left')
  .action(async (slug: string, email: string) =>
    (await import('./commands/tenant.ts')).addAdmin(slug, email),
  );

tenant
  .command('reset-two-step <slug> <email>')
  .description('turn off an account’s two-step sign-in, for an admin who is locked out')
  .action(async (slug: string, email: string) =>
    (await import('./commands/reset-two-step.ts')).resetTwoStepOf(slug, email),
  );

const operator = program.command('operator').description('manage who can open the console');

operator
  .command('link')
  .description('print a one-time link that adds an operator or sets an operator’s password')
  .action(async () => (await import('./commands/operator.ts')).link());

operator
  .command('list')
  .description('print each operator’s e-mail address')
  .action(async () => (await import('./commands/operator.ts')).list());

operator
  .command('remove <email>')
  .description('remove an operator, and end their sign-ins')
  .action(async (email: string) => (await import('./commands/operator.ts')).remove(email));

operator
  .command('reset-two-step <email>')
  .description('turn off the two-step sign-in of an operator who is locked out')
  .action(async (email: string) => (await import('./commands/operator.ts')).resetTwoStep(email));

program
  .command('reindex')
  .description('rebuild the search terms and the vector index from the database')
  .option('--tenant <slug>', 'only this tenant')
  .action(async (options: { tenant?: string }) =>
    (await import('./commands/reindex.ts')).reindexTenants(options.tenant),
  );

program
  .command('backup <file>')
  .description(
    'write the database and the photos to one encrypted file, also while the portal runs',
  )
  .action(async (file: string) => (await import('./commands/backup.ts')).backup(file));

program
  .command('restore <file>')
  .description('check a backup, load it while the portal is stopped, and repeat later erasures')
  .option('--overwrite', 'replace a database that already has tenants')
  .action(async (file: string, options: { overwrite?: boolean }) =>
    (await import('./commands/backup.ts')).restore(file, options.overwrite ?? false),
  );

try {
  await program.parseAsync();
} catch (error) {
  const { describeError, Outage, StartupError } = await import('@reunion/core');
  if (error instanceof Outage) console.error(describeError(error));
  else console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
