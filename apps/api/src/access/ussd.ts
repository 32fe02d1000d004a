import type { FeatureAccess } from './expectation.ts';

export const ussd: FeatureAccess = { routes: {} };
