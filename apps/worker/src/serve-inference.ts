// Runs on the inference thread, which is the only place where models load.
import { parentPort, workerData } from 'node:worker_threads';
import type { InferenceRequest } from '@reunion/core';
import { createModelCache } from '@reunion/core/models';
import type { ThreadMessage, ThreadSettings } from './inference-messages.ts';
import { plugins } from './plugins.ts';

function post(message: ThreadMessage): void {
  parentPort?.postMessage(message);
}

const settings: ThreadSettings = workerData;
const models = createModelCache({
  ...settings,
  log: { info: (fields, message) => post({ kind: 'log', fields, message }) },
});

async function serve({ pluginId, task: name, input }: InferenceRequest): Promise<void> {
  try {
    const plugin = plugins.find(({ id }) => id === pluginId);
    const task = plugin?.inference?.find((candidate) => candidate.name === name);
    if (!task) throw new Error(`The plugin ${pluginId} lists no inference task "${name}"`);
    post({ kind: 'done', output: await task.run(input, models) });
  } catch (error) {
    post({ kind: 'failed', error });
  }
}

parentPort?.on('message', (request: InferenceRequest) => void serve(request));
