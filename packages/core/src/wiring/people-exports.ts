export { resetTwoStepByEmail } from '../features/two-step/turn-off.ts';
