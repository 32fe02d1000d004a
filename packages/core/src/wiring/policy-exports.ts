export { isOutsider, withoutPrivateContent } from '../features/policy/private-portal.ts';
