import type { PluginContext } from '@reunion/plugin-sdk/server';
import type { Sample, Samples } from '../endpoints.ts';
import { CAST, type Portrait, STRANGER } from '../portraits/cast.ts';
import { drawPortrait } from '../portraits/draw-portrait.ts';
import { findabilityOf } from './findability.ts';

const NEWEST_PEOPLE = 100;

const drawn = new Map<Portrait, string>();

async function sampleOf(name: string | null, portrait: Portrait): Promise<Sample> {
  const jpeg = drawn.get(portrait) ?? (await drawPortrait(portrait)).toString('base64');
  drawn.set(portrait, jpeg);
  return { name, jpeg };
}

/** Anyone may close a demo's reports, so only those who can still be found are offered. */
export async function listSamples(ctx: PluginContext): Promise<Samples> {
  const { items } = await ctx.reports.listActive({ subject: 'person', limit: NEWEST_PEOPLE });
  const reported = Object.values(CAST).flatMap(({ firstName, sample }) => {
    const report = items.find(
      ({ properties, photos }) => properties.firstName === firstName && photos.length > 0,
    );
    return report ? { firstName, sample, report } : [];
  });
  if (reported.length === 0) return { items: [], ready: true };

  const known = reported.map(({ firstName, sample }) => sampleOf(firstName, sample));
  const samples = await Promise.all([...known, sampleOf(null, STRANGER)]);
  // A demo that has just been made would otherwise answer that nobody looks similar.
  for (const { report } of reported) {
    if ((await findabilityOf(ctx, report)) === 'pending') return { items: samples, ready: false };
  }
  return { items: samples, ready: true };
}
