import { randomBytes } from 'node:crypto';
import { DEFAULT_THEME, newTenantSchema, readIssue } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { createTenant, findTenants, originOf, parseInput, StartupError } from '@reunion/core';
import { withPlatform } from '../with-platform.ts';

export interface NewTenantOptions {
  name: string;
  adminEmail: string;
  adminFirstName: string;
  adminLastName: string;
  accent?: string;
  timeZone?: string;
}

export async function create(slug: string, options: NewTenantOptions): Promise<void> {
  // Generated, since a password given as a flag would stay in the shell's history.
  const password = randomBytes(12).toString('base64url');
  const { name, adminEmail: email, adminFirstName: firstName, adminLastName: lastName } = options;
  const { accent = DEFAULT_THEME.accent, timeZone } = options;

  try {
    const input = parseInput(newTenantSchema, {
      slug,
      name,
      admin: { email, password, firstName, lastName },
      settings: { theme: { ...DEFAULT_THEME, accent }, timeZone },
    });
    await withPlatform(async (platform) => {
      const tenant = await createTenant(platform, input);
      console.log(`Created ${originOf(platform.config, tenant)}`);
      console.log(`Admin: ${input.admin.email}\nPassword: ${password}`);
    });
  } catch (error) {
    if (!(error instanceof Problem) || !error.issues) throw error;
    const faults = [...error.issues].map(
      ([field, issue]) => `${field}: ${readIssue(issue).message}`,
    );
    throw new StartupError(['The tenant was not created:', ...faults].join('\n  '));
  }
}

export function list(): Promise<void> {
  return withPlatform(async (platform) => {
    for (const tenant of await findTenants(platform)) {
      console.log([tenant.slug, originOf(platform.config, tenant), tenant.name].join('\t'));
    }
  });
}
