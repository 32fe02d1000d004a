import * as tf from '@tensorflow/tfjs-core';
import { type Attributes, OnnxGraph } from '../onnx/encoding.ts';
import { loadOnnxNetwork, toPlanes } from '../onnx/network.ts';
import { loadFaceApi } from './face-api.ts';
import { faceApiModelFolder, loadDescriptorWeights } from './tensorflow.ts';

export const DLIB_SIDE = 150;

/** dlib's descriptor of an aligned face, given as rows of RGB values. */
export type DlibResnet = (alignedFace: Float32Array) => Promise<Float32Array>;

const INPUT = 'face';
const MEAN_RGB = [122.782, 117.001, 104.298];

/** What the first convolution and its pooling leave of the face. */
const STEM = { side: 35, channels: 32 };

/** The residual blocks in order. Those named `down` halve the image. */
const BLOCKS = [
  { channels: 32, names: ['conv32_1', 'conv32_2', 'conv32_3'] },
  { channels: 64, names: ['conv64_down', 'conv64_1', 'conv64_2', 'conv64_3'] },
  { channels: 128, names: ['conv128_down', 'conv128_1', 'conv128_2'] },
  { channels: 256, names: ['conv256_down', 'conv256_1', 'conv256_2', 'conv256_down_out'] },
];

interface Features {
  name: string;
  side: number;
  channels: number;
}

/** The weights that face-api ships, run by onnxruntime, which is several times faster than WASM. */
export async function loadNativeResnet(): Promise<DlibResnet> {
  const weights = await loadDescriptorWeights();
  const graph = new OnnxGraph();
  const output = tf.tidy(() => addResnet(graph, weights));
  tf.dispose(weights);
  const network = await loadOnnxNetwork(graph.encode(INPUT, output), INPUT);
  return async (alignedFace) => (await network(toPlanes(alignedFace, 'rgb'), DLIB_SIDE))(output);
}

/** The same descriptor from face-api's own code, for platforms that onnxruntime is not built for. */
export async function loadWasmResnet(): Promise<DlibResnet> {
  const faceapi = await loadFaceApi();
  const network = new faceapi.FaceRecognitionNet();
  await network.loadFromDisk(faceApiModelFolder());
  return async (alignedFace) => {
    const face = faceapi.tf.tensor3d(alignedFace, [DLIB_SIDE, DLIB_SIDE, 3]);
    const descriptor = await network.forward(face);
    const values = descriptor.dataSync<'float32'>();
    face.dispose();
    descriptor.dispose();
    return values;
  };
}

function addResnet(graph: OnnxGraph, weights: tf.NamedTensorMap): string {
  const constant = (tensor: tf.Tensor): string =>
    graph.constant(tensor.dataSync<'float32'>(), tensor.shape);

  function weight(name: string): tf.Tensor {
    const tensor = weights[name];
    if (!tensor) throw new Error(`The descriptor's weights lack ${name}`);
    return tensor;
  }

  /** A convolution, with the scaling layer that follows it folded in. */
  function convolve(input: string, layer: string, halves: boolean): string {
    const scale = weight(`${layer}/scale/weights`);
    const filters = tf.transpose(tf.mul(weight(`${layer}/conv/filters`), scale), [3, 2, 0, 1]);
    const bias = tf.add(
      tf.mul(weight(`${layer}/conv/bias`), scale),
      weight(`${layer}/scale/biases`),
    );
    const attributes: Attributes = halves ? { strides: [2, 2] } : { pads: [1, 1, 1, 1] };
    return graph.apply('Conv', [input, constant(filters), constant(bias)], attributes);
  }

  /** dlib adds images of unequal shape as if the smaller went on with zeros. */
  function padTo(side: number, channels: number, features: Features): string {
    const after = [0, channels - features.channels, side - features.side, side - features.side];
    if (after.every((size) => size === 0)) return features.name;
    return graph.apply('Pad', [features.name], { pads: [0, 0, 0, 0, ...after] });
  }

  function residual(input: Features, block: string, channels: number): Features {
    const halves = block.includes('down');
    const side = halves ? Math.floor(input.side / 2) : input.side;
    const hidden = graph.apply('Relu', [convolve(input.name, `${block}/conv1`, halves)]);
    const branch = {
      name: convolve(hidden, `${block}/conv2`, false),
      side: halves ? Math.floor((input.side - 1) / 2) : side,
      channels,
    };
    const shortcut = halves
      ? graph.apply('AveragePool', [input.name], { kernel_shape: [2, 2], strides: [2, 2] })
      : input.name;
    const sum = graph.apply('Add', [
      padTo(side, channels, branch),
      padTo(side, channels, { name: shortcut, side, channels: input.channels }),
    ]);
    return { name: graph.apply('Relu', [sum]), side, channels };
  }

  const centred = graph.apply('Sub', [INPUT, constant(tf.tensor(MEAN_RGB, [3, 1, 1]))]);
  const scaled = graph.apply('Div', [centred, constant(tf.scalar(255))]);
  const stem = graph.apply('Relu', [convolve(scaled, 'conv32_down', true)]);
  let features: Features = {
    name: graph.apply('MaxPool', [stem], { kernel_shape: [3, 3], strides: [2, 2] }),
    ...STEM,
  };
  for (const { channels, names } of BLOCKS) {
    for (const block of names) features = residual(features, block, channels);
  }
  const pooled = graph.apply('Flatten', [graph.apply('GlobalAveragePool', [features.name])]);
  return graph.apply('MatMul', [pooled, constant(weight('fc'))]);
}
