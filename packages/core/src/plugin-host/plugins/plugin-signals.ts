import { once } from 'node:events';
import { LANGUAGES, type Subject } from '@reunion/contracts';
import * as z from 'zod';
import type { Signal } from '../../model/evidence.ts';
import { concerns, type PluginState } from '../../model/plugin-state.ts';
import type { TenantScope } from '../../platform/context.ts';
import { Outage } from '../../platform/outage.ts';
import { createPluginContext } from './plugin-context.ts';

const PATIENCE_MS = 20_000;
const MOST_SIGNALS = 500;
/** A plugin is asked about this many cases at once, so that its reads can share their statements. */
const ASKED_TOGETHER = 50;

export const signalSchema = z.object({
  reportId: z.uuid(),
  band: z.enum(['strong', 'possible']),
  reason: z.record(z.enum(LANGUAGES), z.string()),
  restsOnWords: z.boolean().optional(),
});

/** As on a machine that is overloaded. A face that it would have matched must not be lost. */
class NoAnswer extends Error {}

export interface PluginSignals {
  byReport: Map<string, Signal[]>;
  /** The ids of the plugins that gave no answer. */
  failed: string[];
  /** Why, if it is worth asking again later. */
  outage?: Outage | NoAnswer;
}

async function giveUpLater(): Promise<never> {
  await once(AbortSignal.timeout(PATIENCE_MS), 'abort');
  throw new NoAnswer('The plugin did not answer in time');
}

type Weighed = Pick<Signal, 'band' | 'restsOnWords'>;

function weightiestFirst(a: Weighed, b: Weighed): number {
  return (
    Number(b.band === 'strong') - Number(a.band === 'strong') ||
    Number(!b.restsOnWords) - Number(!a.restsOnWords)
  );
}

/** A plugin counts once for a pair, however many photos and duplicates are alike. */
export function bestOfEachPlugin(signals: Signal[]): Signal[] {
  return signals.filter(
    (signal) =>
      signal ===
      signals.filter(({ pluginId }) => pluginId === signal.pluginId).toSorted(weightiestFirst)[0],
  );
}

/** About one case: its reports, and those that it already has matches with. */
interface Question {
  reportIds: string[];
  pairedIds: string[];
}

interface Answer<Asked = Question> {
  question: Asked;
  signals: PluginSignals;
}

function addSignals({ byReport }: PluginSignals, pluginId: string, given: unknown[]): void {
  const signals = z.array(signalSchema).parse(given.flat()).toSorted(weightiestFirst);
  for (const { reportId, ...signal } of signals.slice(0, MOST_SIGNALS)) {
    const earlier = byReport.get(reportId) ?? [];
    if (earlier.every((one) => one.pluginId !== pluginId))
      byReport.set(reportId, [...earlier, { code: 'signal', pluginId, ...signal }]);
  }
}

async function askPlugin(
  scope: TenantScope,
  state: PluginState,
  subject: Subject,
  answers: Answer[],
): Promise<void> {
  const { plugin } = state;
  const ctx = createPluginContext(scope, state);
  const deadline = giveUpLater();
  const ask = async ({ question: { reportIds, pairedIds }, signals }: Answer): Promise<void> => {
    try {
      const asked = reportIds.map(async (reportId) =>
        plugin.matchSignals?.(ctx, { reportId, subject, pairedIds }),
      );
      addSignals(signals, plugin.id, await Promise.race([deadline, Promise.all(asked)]));
    } catch (error) {
      scope.log.warn({ error, plugin: plugin.id }, 'A plugin gave no match signals');
      signals.failed.push(plugin.id);
      if (error instanceof Outage || error instanceof NoAnswer) signals.outage = error;
    }
  };
  await Promise.all(answers.map(ask));
}

/** Asks each plugin that is on about each report. One that fails or hangs is logged and passed over. */
export async function gatherSignals<Asked extends Question>(
  scope: TenantScope,
  states: PluginState[],
  subject: Subject,
  questions: Asked[],
): Promise<Answer<Asked>[]> {
  const answers = questions.map((question): Answer<Asked> => ({
    question,
    signals: { byReport: new Map(), failed: [] },
  }));
  for (const state of states) {
    const { plugin, enabled } = state;
    if (!enabled || !plugin.matchSignals || !concerns(plugin, subject)) continue;
    for (let from = 0; from < answers.length; from += ASKED_TOGETHER)
      await askPlugin(scope, state, subject, answers.slice(from, from + ASKED_TOGETHER));
  }
  return answers;
}
