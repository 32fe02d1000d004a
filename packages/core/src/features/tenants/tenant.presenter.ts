import type { PortalView } from '@reunion/contracts';
import type { TenantContext } from '../../platform/context.ts';
import { accessOf, findPluginStates } from '../plugins/plugin-state.ts';

export async function presentPortal(ctx: TenantContext): Promise<PortalView> {
  const { slug, name, demo, settings } = ctx.tenant;
  const plugins = (await findPluginStates(ctx))
    .filter(({ enabled }) => enabled)
    .map((state) => ({ id: state.plugin.id, access: accessOf(state) }));
  return { kind: 'portal', slug, name, demo, ...settings, plugins };
}
