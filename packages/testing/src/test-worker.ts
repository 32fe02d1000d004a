import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { type InferenceRequest, type Platform, startBackgroundWork } from '@reunion/core';
import { InferenceThread, startWorker } from '@reunion/worker';

const MODEL_SETTINGS = [
  'FACE_ENGINE',
  'FACE_EMBEDDER',
  'ITEM_SEARCH_MODELS',
  'MODELS_DIR',
  'HF_ENDPOINT',
];

let sharedThread: InferenceThread | undefined;
const answers = new Map<string, unknown>();

/** Tests show the same few photos again and again, and the model's answer to each never changes. */
async function inferOnce(thread: InferenceThread, request: InferenceRequest): Promise<unknown> {
  const { pluginId, task, input } = request;
  const key = createHash('sha256')
    .update(serialize([pluginId, task, input]))
    .digest('hex');
  if (!answers.has(key)) answers.set(key, await thread.call(request));
  return answers.get(key);
}

/**
 * Loading the face model takes seconds, and most tests show it no face. So the portals of a process
 * share one thread, which loads the model at the first face. A test that changes a setting of the
 * models gets the worker just as the product starts it.
 */
export function startTestWorker(
  platform: Platform,
  changedSettings: Record<string, string> = {},
): Promise<() => Promise<void>> {
  if (MODEL_SETTINGS.some((name) => name in changedSettings)) return startWorker(platform);

  const thread = (sharedThread ??= new InferenceThread(platform.config, platform.log));
  return startBackgroundWork(platform, async (request) =>
    request.task === 'load-model' ? undefined : inferOnce(thread, request),
  );
}
