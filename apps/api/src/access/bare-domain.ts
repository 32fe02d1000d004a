import { randomUUID } from 'node:crypto';
import { newAccount } from './accounts.ts';
import type { Expectation } from './expectation.ts';

type BareExpectation = { anyone: number; operator: number } & Pick<Expectation, 'json'>;

export const BARE_DOMAIN_ROUTES: Record<string, BareExpectation> = {
  'GET /site': { anyone: 200, operator: 200 },
  'GET /openapi.json': { anyone: 200, operator: 200 },
  'GET /tenants': { anyone: 401, operator: 200 },
  'POST /tenants': {
    anyone: 401,
    operator: 201,
    json: () => ({ slug: `t${randomUUID()}`, name: 'New', admin: newAccount() }),
  },
};
