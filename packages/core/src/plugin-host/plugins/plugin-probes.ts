import { bandSchema, type Subject } from '@reunion/contracts';
import type { Compare, Lookalike, Plugin } from '@reunion/plugin-sdk/server';
import type { Probe } from '@reunion/plugin-sdk/server';
import { z } from 'zod';
import { concerns, findPluginStates, type PluginState } from '../../model/plugin-state.ts';
import type { TenantScope } from '../../platform/context.ts';
import type { JobScope } from '../../platform/jobs/job.ts';
import { createJobContext } from './host-jobs.ts';
import { createPluginContext } from './plugin-context.ts';
import { signalSchema } from './plugin-signals.ts';

const lookalikesSchema = z.array(signalSchema.extend({ band: bandSchema }));

/** What one plugin has made ready to compare. */
export interface ReadyProbe {
  plugin: Plugin;
  compare: Compare;
}

/** The plugins that are on, and that can compare photos of this subject. */
export async function findComparers(scope: TenantScope, subject: Subject): Promise<PluginState[]> {
  return (await findPluginStates(scope)).filter(
    ({ enabled, plugin }) => enabled && plugin.prepareProbe && concerns(plugin, subject),
  );
}

export async function prepareProbes(
  scope: JobScope,
  comparers: PluginState[],
  probe: Probe,
): Promise<ReadyProbe[]> {
  const ready: ReadyProbe[] = [];
  for (const state of comparers) {
    const { plugin } = state;
    const compare = await plugin.prepareProbe?.(createJobContext(scope, state, 'normal'), probe);
    if (compare) ready.push({ plugin, compare });
  }
  return ready;
}

/** Compares in the portal of `gallery`, with those of the plugins that are among its `comparers` too. */
export async function compareProbes(
  gallery: TenantScope,
  comparers: PluginState[],
  probes: ReadyProbe[],
  alsoIds: string[],
): Promise<(Lookalike & { pluginId: string })[]> {
  const found: (Lookalike & { pluginId: string })[] = [];
  for (const { plugin, compare } of probes) {
    const state = comparers.find((one) => one.plugin === plugin);
    const given = state ? await compare(createPluginContext(gallery, state), alsoIds) : [];
    found.push(...lookalikesSchema.parse(given).map((one) => ({ ...one, pluginId: plugin.id })));
  }
  return found;
}
