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

function strongFirst(a: Pick<Signal, 'band'>, b: Pick<Signal, 'band'>): number {
  return Number(b.band === 'strong') - Number(a.band === 'strong');
}

/** A plugin counts once for a pair, however many photos and duplicates are alike. */
export function bestOfEachPlugin(signals: Signal[]): Signal[] {
  return signals.filter(
    (signal) =>
      signal ===
      signals.filter(({ pluginId }) => pluginId === signal.pluginId).toSorted(strongFirst)[0],
  );
}

/** Asks each plugin that is on about each report. One that fails or hangs is logged and passed over. */
export async function gatherSignals(
  scope: TenantScope,
  states: PluginState[],
  { reportIds, ...query }: Omit<MatchQuery, 'reportId'> & { reportIds: string[] },
): Promise<PluginSignals> {
  const gathered: PluginSignals = { byReport: new Map(), failed: [] };
  for (const state of states) {
    const { plugin, enabled } = state;
    if (!enabled || !plugin.matchSignals || !concerns(plugin, query.subject)) continue;

    try {
      const signals: z.output<typeof signalsSchema> = [];
      for (const reportId of reportIds) {
        const asked = plugin.matchSignals(createPluginContext(scope, state), {
          ...query,
          reportId,
        });
        signals.push(...signalsSchema.parse(await Promise.race([asked, giveUpLater()])));
      }
      for (const { reportId, band, reason } of signals
        .toSorted(strongFirst)
        .slice(0, MOST_SIGNALS)) {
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
