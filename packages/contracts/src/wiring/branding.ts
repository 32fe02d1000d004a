import type { brandFileEndpoints } from '../brand-files.ts';
import type { domainEndpoints } from '../domains.ts';
import type { setUpEndpoints } from '../set-up.ts';

export * from '../brand-files.ts';
export * from '../countries.ts';
export * from '../domains.ts';
export * from '../set-up.ts';

export type BrandingWiring = typeof brandFileEndpoints &
  typeof domainEndpoints &
  typeof setUpEndpoints;
