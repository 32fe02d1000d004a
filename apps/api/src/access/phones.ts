import type { FeatureAccess } from './expectation.ts';

export const phones: FeatureAccess = { routes: {} };
