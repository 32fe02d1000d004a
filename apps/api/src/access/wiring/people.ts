import type { FeatureAccess } from '../expectation.ts';
import { invitations } from '../invitations.ts';
import { signOn } from '../sign-on.ts';
import { twoStep } from '../two-step.ts';

export const features: FeatureAccess[] = [invitations, twoStep, signOn];
