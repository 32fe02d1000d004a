import type { Endpoints } from './endpoint.ts';
import { z } from './zod.ts';

export const openApiEndpoints = {
  'GET /openapi.json': { summary: 'This document', access: 'visitor', response: z.looseObject({}) },
} as const satisfies Endpoints;
