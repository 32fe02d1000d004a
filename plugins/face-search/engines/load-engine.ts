import type { ModelCache } from '@reunion/plugin-sdk/server';
import type { Turn } from './appearance.ts';
import type { FaceEngine } from './face-engine.ts';
import type { FaceModel, Part } from './face-models.ts';
import type { FaceNetwork } from './networks.ts';
import type { FaceLocator } from './upright.ts';

export type { FaceEngine };

// The runtimes are imported here, so that a process that only names models loads none of them.

/** Loads once for each thread and key. After a failure, the next call tries again. */
function once<Value>(): (key: string, load: () => Promise<Value>) => Promise<Value> {
  const loaded = new Map<string, Promise<Value>>();
  return (key, load) => {
    const value = loaded.get(key) ?? load();
    loaded.set(key, value);
    value.catch(() => loaded.delete(key));
    return value;
  };
}

const [locatorOnce, networkOnce] = [once<FaceLocator>(), once<FaceNetwork>()];

function loadLocator({ detector }: FaceModel, cache: ModelCache): Promise<FaceLocator> {
  return locatorOnce(detector?.sha256 ?? 'offline', async () => {
    if (!detector) return (await import('./offline/offline-locator.ts')).loadOfflineLocator();
    const path = await cache.get(detector);
    return (await import('./hub/hub-locator.ts')).loadHubLocator(path);
  });
}

function loadNetwork({ embedder }: Part, cache: ModelCache): Promise<FaceNetwork> {
  return networkOnce(JSON.stringify(embedder), async () => {
    const { loadDlib, loadEmbedder } = await import('./networks.ts');
    return embedder === 'dlib'
      ? loadDlib()
      : loadEmbedder(embedder, await cache.get(embedder.file));
  });
}

/**
 * Models share the networks that they have in common, and a second call loads nothing. An engine
 * that tries fewer `turns` is for measuring what they cost.
 */
export async function loadFaceEngine(
  model: FaceModel,
  cache: ModelCache,
  turns?: Turn[],
): Promise<FaceEngine> {
  const { assembleEngine } = await import('./pipeline.ts');
  const locator = await loadLocator(model, cache);
  const parts = [];
  for (const part of model.parts) parts.push({ ...part, network: await loadNetwork(part, cache) });
  return assembleEngine(locator, parts, turns);
}
