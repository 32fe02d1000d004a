import type { PluginContext } from '@reunion/plugin-sdk/server';
import type { Sample } from '../endpoints.ts';
import { CAST, type Portrait, STRANGER } from '../portraits/cast.ts';
import { drawPortrait } from '../portraits/draw-portrait.ts';

const NEWEST_PEOPLE = 100;

const drawn = new Map<Portrait, string>();

async function sampleOf(name: string | null, portrait: Portrait): Promise<Sample> {
  const jpeg = drawn.get(portrait) ?? (await drawPortrait(portrait)).toString('base64');
  drawn.set(portrait, jpeg);
  return { name, jpeg };
}

/** Anyone may close a demo's reports, so only those who can still be found are offered. */
export async function listSamples(ctx: PluginContext): Promise<Sample[]> {
  const { items } = await ctx.reports.listActive({ subject: 'person', limit: NEWEST_PEOPLE });
  const reported = Object.values(CAST).filter(({ firstName }) =>
    items.some(({ properties, photos }) => properties.firstName === firstName && photos.length > 0),
  );
  if (reported.length === 0) return [];

  const known = reported.map(({ firstName, sample }) => sampleOf(firstName, sample));
  return Promise.all([...known, sampleOf(null, STRANGER)]);
}
