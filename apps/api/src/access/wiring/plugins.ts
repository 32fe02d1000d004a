import type { FeatureAccess } from '../expectation.ts';

export const features: FeatureAccess[] = [];
