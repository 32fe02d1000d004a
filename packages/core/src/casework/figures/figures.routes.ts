import { figureEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import type { RequestScope } from '../../platform/http/client.ts';
import { readFigures } from './read-figures.ts';

export const figureRoutes: Route<RequestScope>[] = implement(figureEndpoints, {
  'GET /figures': (scope, { query }) => readFigures(scope, query),
});
