import type { FeatureAccess } from '../expectation.ts';
import { thankYou } from '../thank-you.ts';
import { webhooks } from '../webhooks.ts';

export const features: FeatureAccess[] = [thankYou, webhooks];
