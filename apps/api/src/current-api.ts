import type { ApiEndpoints, ResponseOf } from '@reunion/contracts';
import { type AnyRouteInput, Problem } from '@reunion/contracts/server';
import { parseInput, type PortalRoute, type RequestScope, requireRole } from '@reunion/core';

export type ApiKey = keyof ApiEndpoints;

/** Makes a call of /api/v1 for the same viewer, with its role, its schemas and its presenter. */
export type CallApi = <Key extends ApiKey>(
  key: Key,
  input: Partial<AnyRouteInput>,
) => Promise<ResponseOf<ApiEndpoints[Key]>>;

export function findRoute(routes: PortalRoute[], key: ApiKey): PortalRoute {
  const route = routes.find(({ method, path }) => `${method} ${path}` === key);
  if (!route) throw new Error(`The endpoint "${key}" has no route.`);
  return route;
}

export function currentApi(routes: PortalRoute[], scope: RequestScope): CallApi;
export function currentApi(
  routes: PortalRoute[],
  scope: RequestScope,
): (key: ApiKey, input: Partial<AnyRouteInput>) => Promise<unknown> {
  return async (key, input) => {
    const route = findRoute(routes, key);
    const { endpoint } = route;
    await route.guard?.(scope);
    requireRole(scope.viewer, endpoint.access);

    const params = endpoint.params?.safeParse(input.params);
    if (params?.error) throw new Problem('not_found');
    return route.handle(scope, {
      params: params?.data,
      query: endpoint.query && parseInput(endpoint.query, input.query ?? {}),
      headers: endpoint.headers && parseInput(endpoint.headers, input.headers ?? {}),
      body: endpoint.body && parseInput(endpoint.body, input.body),
      files: input.files ?? [],
    });
  };
}
