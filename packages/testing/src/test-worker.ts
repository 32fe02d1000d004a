import { type Platform, startBackgroundWork } from '@reunion/core';
import { InferenceThread, startWorker } from '@reunion/worker';

const MODEL_SETTINGS = ['FACE_ENGINE', 'MODELS_DIR', 'HF_ENDPOINT'];

let sharedThread: InferenceThread | undefined;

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
    request.task === 'load-model' ? undefined : thread.run(request),
  );
}
