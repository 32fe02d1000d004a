import type { PluginContext, PluginHealth } from '@reunion/plugin-sdk/server';
import { FACE_MODELS } from '../engines/face-models.ts';
import { recordedModels } from './model-choice.ts';

export async function health(ctx: PluginContext): Promise<PluginHealth> {
  const models = await recordedModels(ctx);
  if (!models) return { status: 'working', detail: 'Waiting for a worker to choose a model.' };

  const { active, next } = models;
  const model = FACE_MODELS[active];
  const inUse = `Using ${active} (${model.engine} engine).`;
  if (next) return { status: 'working', detail: `${inUse} Re-embedding photos with ${next}.` };

  try {
    const indexed = `${inUse} Faces indexed: ${await ctx.vectors.count(model)}.`;
    if (model.engine === 'hub') return { status: 'ok', detail: indexed };
    return { status: 'degraded', detail: `${indexed} The hub engine finds more people.` };
  } catch (error) {
    ctx.log.warn({ error }, 'The vector index does not answer');
    return { status: 'degraded', detail: `${inUse} The vector index does not answer.` };
  }
}
