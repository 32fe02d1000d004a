import type { auditEndpoints } from '../audit.ts';

export * from '../audit.ts';
export * from '../policy.ts';

export type PolicyWiring = typeof auditEndpoints;
