import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import * as tf from '@tensorflow/tfjs-core';
import type * as FaceApi from '@vladmandic/face-api';
import { startWasmBackend } from './tensorflow.ts';

export { faceApiModelFolder } from './packaged.ts';

const require = createRequire(import.meta.url);

const reshape = (tensor: tf.Tensor, ...shape: number[]): tf.Tensor => tf.reshape(tensor, shape);

/** The methods of tensors that face-api calls in SSD, the landmarks and the descriptor. */
const TENSOR_METHODS = {
  as1D: (tensor: tf.Tensor) => reshape(tensor, tensor.size),
  as2D: reshape,
  as3D: reshape,
  as4D: reshape,
  div: tf.div,
  mean: tf.mean,
  mul: tf.mul,
  sub: tf.sub,
};

/**
 * face-api's build for WebAssembly, ready to run. It requires all of `@tensorflow/tfjs`, some
 * 200 MB more to install, but uses only the core, which it is given instead.
 */
export async function loadFaceApi(): Promise<typeof FaceApi> {
  await startWasmBackend();
  addTensorMethods();

  const filename = require.resolve('@vladmandic/face-api/dist/face-api.node-wasm.js');
  const source = `${readFileSync(filename, 'utf8')}\nreturn module.exports;`;
  const evaluate = compileFunction(source, ['module', 'require'], { filename });
  return evaluate({}, (name: string) =>
    require(name === '@tensorflow/tfjs' ? '@tensorflow/tfjs-core' : name),
  );
}

/** The core has these only as functions. Its own module that adds them loads only in a bundler. */
function addTensorMethods(): void {
  for (const [name, operation] of Object.entries(TENSOR_METHODS)) {
    Reflect.set(tf.Tensor.prototype, name, function (this: tf.Tensor, ...rest: unknown[]) {
      return Reflect.apply(operation, undefined, [this, ...rest]);
    });
  }
}
