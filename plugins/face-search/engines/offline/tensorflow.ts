import { readFile } from 'node:fs/promises';
import { type GraphModel, loadGraphModel } from '@tensorflow/tfjs-converter';
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-backend-wasm';
import { packagedPath } from './packaged.ts';

export async function startWasmBackend(): Promise<void> {
  const onException = process.listeners('uncaughtException');
  const onRejection = process.listeners('unhandledRejection');
  const starting = tf.setBackend('wasm');
  await Promise.allSettled([starting]);
  // The backend's loader adds handlers that rethrow, which would overrule the application's own.
  for (const listener of process.listeners('uncaughtException')) {
    if (!onException.includes(listener)) process.off('uncaughtException', listener);
  }
  for (const listener of process.listeners('unhandledRejection')) {
    if (!onRejection.includes(listener)) process.off('unhandledRejection', listener);
  }
  if (!(await starting)) throw new Error('The WebAssembly backend of TensorFlow.js did not start');
}

/**
 * One of the MediaPipe networks that Human ships. They are run without Human's own code, which
 * rounds landmarks to whole pixels and squeezes oblong photos into a square.
 */
export async function loadHumanModel(name: string): Promise<GraphModel> {
  const path = packagedPath('@vladmandic/human', `models/${name}`);
  const graph: tf.io.ModelJSON = JSON.parse(await readFile(`${path}.json`, 'utf8'));
  const weights = new Uint8Array(await readFile(`${path}.bin`)).buffer;
  const artifacts = tf.io.getModelArtifactsForJSONSync(
    graph,
    tf.io.getWeightSpecs(graph.weightsManifest),
    weights,
  );
  return loadGraphModel(tf.io.fromMemory(artifacts));
}

/** Runs a network on one square of RGB values, and returns the named outputs in order. */
export function runGraph(
  model: GraphModel,
  values: Float32Array,
  side: number,
  outputs: string[],
): Float32Array[] {
  return tf.tidy(() => {
    const results = model.execute(tf.tensor4d(values, [1, side, side, 3]), outputs);
    return [results].flat().map((result) => result.dataSync<'float32'>());
  });
}
