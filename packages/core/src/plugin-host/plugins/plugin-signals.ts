import { once } from 'node:events';
import { LANGUAGES } from '@reunion/contracts';
import type { MatchQuery } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { Signal } from '../../model/evidence.ts';
import { concerns, type PluginState } from '../../model/plugin-state.ts';
import type { TenantScope } from '../../platform/context.ts';
import { Outage } from '../../platform/outage.ts';
import { createPluginContext } from './plugin-context.ts';

const PATIENCE_MS = 20_000;
const MOST_SIGNALS = 500;

const signalsSchema = z.array(
  z.object({
    reportId: z.uuid(),
    band: z.enum(['strong', 'possible']),
    reason: z.record(z.enum(LANGUAGES), z.string()),
  }),
);

export interface PluginSignals {
  byReport: Map<string, Signal[]>;
  /** The ids of the plugins that gave no answer. */
  failed: string[];
  /** Why, if it is worth asking again later. */
  outage?: Outage;
}

async function giveUpLater(): Promise<never> {
  await once(AbortSignal.timeout(PATIENCE_MS), 'abort');
  throw new Error('The plugin did not answer in time');
}

/** Asks each plugin that is on. One that fails or hangs is logged, and matching goes on without. */
export async function gatherSignals(
  scope: TenantScope,
  states: PluginState[],
  query: MatchQuery,
): Promise<PluginSignals> {
  const gathered: PluginSignals = { byReport: new Map(), failed: [] };
  for (const state of states) {
    const { plugin, enabled } = state;
    if (!enabled || !plugin.matchSignals || !concerns(plugin, query.subject)) continue;

    try {
      const asked = plugin.matchSignals(createPluginContext(scope, state), query);
      const signals = signalsSchema.parse(await Promise.race([asked, giveUpLater()]));
      const bestFirst = signals.toSorted((a, b) => +(b.band === 'strong') - +(a.band === 'strong'));
      for (const { reportId, band, reason } of bestFirst.slice(0, MOST_SIGNALS)) {
        const earlier = gathered.byReport.get(reportId) ?? [];
        if (earlier.some(({ pluginId }) => pluginId === plugin.id)) continue;
        const signal: Signal = { code: 'signal', pluginId: plugin.id, band, reason };
        gathered.byReport.set(reportId, [...earlier, signal]);
      }
    } catch (error) {
      scope.log.warn({ error, plugin: plugin.id }, 'A plugin gave no match signals');
      gathered.failed.push(plugin.id);
      if (error instanceof Outage) gathered.outage = error;
    }
  }
  return gathered;
}
