import type { PortalView } from '@reunion/contracts';
import { findSubjects } from '../../model/find-category.ts';
import { accessOf, findPluginStates } from '../../model/plugin-state.ts';
import type { TenantContext } from '../../platform/context.ts';
import { sendsTexts } from '../../texting/text-reach.ts';

export async function presentPortal(ctx: TenantContext): Promise<PortalView> {
  const { slug, name, demo, settings } = ctx.tenant;
  const states = await findPluginStates(ctx);
  const plugins = states
    .filter(({ enabled }) => enabled)
    .map((state) => ({ id: state.plugin.id, access: accessOf(state) }));
  const subjects = await findSubjects(ctx);
  return {
    kind: 'portal',
    slug,
    name,
    demo,
    ...settings,
    subjects,
    plugins,
    sendsTexts: sendsTexts(ctx, states),
  };
}
