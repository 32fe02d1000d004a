import type { PluginContext, PluginHealth } from '@reunion/plugin-sdk/server';
import { HEALTH_TEXTS, type HealthTexts } from './health-texts.ts';
import { recordedModels } from './model-choice.ts';

function say(status: PluginHealth['status'], pick: (texts: HealthTexts) => string[]): PluginHealth {
  const { en, fr, rw } = HEALTH_TEXTS;
  const line = (texts: HealthTexts): string => pick(texts).join(' ');
  return { status, detail: { en: line(en), fr: line(fr), rw: line(rw) } };
}

export async function health(ctx: PluginContext): Promise<PluginHealth> {
  const models = await recordedModels(ctx);
  if (!models) return say('working', (t) => [t.waiting]);

  const { active, next } = models;
  const engine = active.detector ? 'hub' : 'offline';
  const inUse = (t: HealthTexts): string => t.inUse(active.id, engine);
  if (next) return say('working', (t) => [inUse(t), t.changing(next.id)]);

  try {
    const count = await ctx.vectors.count(active);
    if (engine === 'hub') return say('ok', (t) => [inUse(t), t.indexed(count)]);
    return say('degraded', (t) => [inUse(t), t.indexed(count), t.hubIsBetter]);
  } catch (error) {
    ctx.log.warn({ error }, 'The vector index does not answer');
    return say('degraded', (t) => [inUse(t), t.noIndex]);
  }
}
