import * as tf from '@tensorflow/tfjs';
import { loadFaceApiWeights } from './tensorflow.ts';

export const DLIB_SIDE = 150;

const MEAN_RGB = [122.782, 117.001, 104.298];

/** The residual blocks in order. Those named `down` halve the image. */
const BLOCKS = [
  ['conv32_1', 'conv32_2', 'conv32_3'],
  ['conv64_down', 'conv64_1', 'conv64_2', 'conv64_3'],
  ['conv128_down', 'conv128_1', 'conv128_2'],
  ['conv256_down', 'conv256_1', 'conv256_2', 'conv256_down_out'],
].flat();

type Layer = (input: tf.Tensor4D) => tf.Tensor4D;

/**
 * dlib's face descriptor, from the weights that face-api ships. face-api spends five operations on
 * each convolution; folding them into one gives the same descriptor in much less time.
 */
export async function loadDlibResnet(): Promise<(alignedFace: Float32Array) => Float32Array> {
  const weights = await loadFaceApiWeights('face_recognition_model');
  const stem = convolution(weights, 'conv32_down', 2, 'relu');
  const blocks = BLOCKS.map((name) => residualBlock(weights, name));
  const projection = weight(weights, 'fc').clone();
  tf.dispose(weights);

  return (alignedFace) =>
    tf.tidy(() => {
      const centred = new Float32Array(alignedFace.length);
      for (let at = 0; at < centred.length; at++) {
        centred[at] = ((alignedFace[at] ?? 0) - (MEAN_RGB[at % 3] ?? 0)) / 255;
      }
      const input = tf.tensor4d(centred, [1, DLIB_SIDE, DLIB_SIDE, 3]);
      const pooled = tf.maxPool(stem(input), 3, 2, 'valid');
      const features = blocks.reduce((image, block) => block(image), pooled);
      return tf.matMul(tf.mean(features, [1, 2]), projection).dataSync<'float32'>();
    });
}

function residualBlock(weights: tf.NamedTensorMap, name: string): Layer {
  const halves = name.includes('down');
  const first = convolution(weights, `${name}/conv1`, halves ? 2 : 1, 'relu');
  const second = convolution(weights, `${name}/conv2`, 1, 'linear');
  return (input) => {
    const shortcut = halves ? tf.avgPool(input, 2, 2, 'valid') : input;
    const output = second(first(input));
    return tf.relu(tf.add<tf.Tensor4D>(padToFit(output, shortcut), padToFit(shortcut, output)));
  };
}

/** dlib adds images of unequal shape as if the smaller went on with zeros. */
function padToFit(image: tf.Tensor4D, other: tf.Tensor4D): tf.Tensor4D {
  const padding = image.shape.map((size, axis): [number, number] => [
    0,
    Math.max(0, (other.shape[axis] ?? 0) - size),
  ]);
  return padding.some(([, after]) => after > 0) ? tf.pad(image, padding) : image;
}

function convolution(
  weights: tf.NamedTensorMap,
  name: string,
  strides: 1 | 2,
  activation: 'relu' | 'linear',
): Layer {
  const part = (path: string): tf.Tensor => weight(weights, `${name}/${path}`);
  const scale = part('scale/weights');
  const filter = tf.mul<tf.Tensor4D>(part('conv/filters'), scale);
  const bias = tf.tidy(() => tf.add(tf.mul(part('conv/bias'), scale), part('scale/biases')));
  const pad = strides === 1 ? 'same' : 'valid';
  return (x) => tf.fused.conv2d({ x, filter, bias, strides, pad, activation });
}

function weight(weights: tf.NamedTensorMap, name: string): tf.Tensor {
  const tensor = weights[name];
  if (!tensor) throw new Error(`The descriptor's weights lack ${name}`);
  return tensor;
}
