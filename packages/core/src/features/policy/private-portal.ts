import type { Endpoint } from '@reunion/contracts';
import type { TenantScope } from '../../platform/context.ts';

export function refuseOutsiders(_scope: TenantScope, _endpoint: Endpoint): void {}
