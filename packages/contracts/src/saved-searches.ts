import type { Endpoints } from './endpoint.ts';

export const savedSearchEndpoints = {} as const satisfies Endpoints;
