import type { FeatureAccess } from './expectation.ts';

export const gateways: FeatureAccess = { routes: {} };
