import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import type * as FaceApi from '@vladmandic/face-api';
import sharp from 'sharp';

// Loaders disagree on how to import this CommonJS bundle, but not on how to require it.
const require = createRequire(import.meta.url);
const faceapi: typeof FaceApi = require('@vladmandic/face-api/dist/face-api.node-wasm.js');

/**
 * The baseline for speed: face-api as its documentation uses it, with SSD MobileNet, 68 landmarks
 * and a descriptor for every face, on the WebAssembly backend. The function counts a photo's faces.
 */
export async function loadStockSsd(): Promise<(photo: Uint8Array) => Promise<number>> {
  if (!(await tf.setBackend('wasm'))) {
    throw new Error('The WebAssembly backend of TensorFlow.js did not start');
  }
  const manifest = require.resolve('@vladmandic/face-api/package.json');
  const models = join(dirname(manifest), 'model');
  await faceapi.nets.ssdMobilenetv1.loadFromDisk(models);
  await faceapi.nets.faceLandmark68Net.loadFromDisk(models);
  await faceapi.nets.faceRecognitionNet.loadFromDisk(models);

  return async (photo) => {
    const { data, info } = await sharp(photo)
      .removeAlpha()
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    const image = faceapi.tf.tensor3d(data, [info.height, info.width, 3], 'int32');
    try {
      const faces = await faceapi
        .detectAllFaces(image, new faceapi.SsdMobilenetv1Options())
        .withFaceLandmarks()
        .withFaceDescriptors();
      return faces.length;
    } finally {
      image.dispose();
    }
  };
}
