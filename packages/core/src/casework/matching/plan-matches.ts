import type { Signal } from '../../model/evidence.ts';
import type { Match } from '../../model/match.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { bestOfEachPlugin, type PluginSignals } from '../../plugin-host/plugins/plugin-signals.ts';
import { assessForReporters } from './assess-for-reporters.ts';
import { assessForStaff } from './assess-for-staff.ts';
import { isWorthKeeping } from './assess.ts';
import { bestOf } from './rank.ts';
import { type Case, reportsOf } from './snapshots.ts';
import type { StoredPair } from './stored-pairs.ts';

export interface PlannedMatch extends Pick<Match, 'assessment' | 'sharedAssessment'> {
  other: Case;
  /** What the plan rests on. */
  stored: StoredPair | undefined;
  holds: boolean;
}

interface Run {
  own: Case;
  /** The stored matches that this run reviews, as they were before the plugins were asked. */
  page: StoredPair[];
  signals: PluginSignals;
  hiddenChange: boolean;
}

/** A plugin that could not answer has not taken back what it said before. */
function signalsOf({ page, signals }: Run, other: Case): Signal[] {
  const before = page.find((pair) => pair.otherId === other.id)?.assessment.evidence ?? [];
  const standing = before
    .filter((one) => one.code === 'signal')
    .filter(({ pluginId }) => signals.failed.includes(pluginId));
  return bestOfEachPlugin([
    ...reportsOf(other).flatMap(({ id }) => signals.byReport.get(id) ?? []),
    ...standing,
  ]);
}

/**
 * A run adds only its best pairs, but keeps every stored one that still holds: the other report's
 * run may have had it among its own best.
 */
export async function planMatches(ctx: TenantContext, run: Run): Promise<PlannedMatch[]> {
  const { own, page, signals, hiddenChange } = run;
  const shared = await assessForReporters(ctx, own, page, hiddenChange);
  const reviewed = page.map(({ otherId }) => otherId);
  const named = [...reviewed, ...shared.ids, ...signals.byReport.keys()];
  const { ranked, others } = await assessForStaff(ctx, own, named, (other) =>
    signalsOf(run, other),
  );
  const best = bestOf(ranked).map(({ id }) => id);

  return ranked.flatMap(({ id, assessment }) => {
    const other = others.find((snapshot) => snapshot.id === id);
    const stored = page.find(({ otherId }) => otherId === id);
    const sharedAssessment = shared.revise(id, stored?.sharedAssessment ?? null);
    if (!other || !(stored || sharedAssessment || best.includes(id))) return [];

    const holds = sharedAssessment !== null || isWorthKeeping(assessment);
    return [{ other, stored, assessment, sharedAssessment, holds }];
  });
}
