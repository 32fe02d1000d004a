import { audit } from '../audit.ts';
import type { FeatureAccess } from '../expectation.ts';

export const features: FeatureAccess[] = [audit];
