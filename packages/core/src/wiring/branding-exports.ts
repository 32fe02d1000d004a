export { findTenantByHost } from '../features/tenants/resolve-host.ts';
