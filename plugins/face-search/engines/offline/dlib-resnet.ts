import { DLIB_CROP } from '../crop.ts';
import { type Attributes, OnnxGraph } from '../onnx/encoding.ts';
import { loadOnnxNetwork, toPlanes } from '../onnx/network.ts';
import { loadDlibWeights, type Weight } from './dlib-weights.ts';
import { faceApiModelFolder } from './packaged.ts';

const SIDE = DLIB_CROP.side;

/** dlib's descriptor of an aligned face, given as rows of RGB values. */
export type DlibResnet = (alignedFace: Float32Array) => Promise<Float32Array>;

const INPUT = 'face';
const MEAN_RGB = Float32Array.of(122.782, 117.001, 104.298);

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
  const graph = new OnnxGraph();
  const output = addResnet(graph, await loadDlibWeights());
  const network = await loadOnnxNetwork(graph.encode(INPUT, output), INPUT);
  return async (alignedFace) => (await network(toPlanes(alignedFace, 'rgb'), SIDE))(output);
}

/** The same descriptor from face-api's own code, for platforms that onnxruntime is not built for. */
export async function loadWasmResnet(): Promise<DlibResnet> {
  const faceapi = await (await import('./face-api.ts')).loadFaceApi();
  const network = new faceapi.FaceRecognitionNet();
  await network.loadFromDisk(faceApiModelFolder());
  return async (alignedFace) => {
    const face = faceapi.tf.tensor3d(alignedFace, [SIDE, SIDE, 3]);
    const descriptor = await network.forward(face);
    const values = descriptor.dataSync<'float32'>();
    face.dispose();
    descriptor.dispose();
    return values;
  };
}

/** TensorFlow's filters, which are stored by row, column, input and output, in ONNX's order. */
function reorder({ values, shape }: Weight, scales: Float32Array): Weight {
  const [rows = 0, columns = 0, inputs = 0, outputs = 0] = shape;
  const cells = rows * columns;
  const reordered = values.map((_, at) => {
    const output = Math.floor(at / (cells * inputs));
    const input = Math.floor(at / cells) % inputs;
    return (
      (values[((at % cells) * inputs + input) * outputs + output] ?? 0) * (scales[output] ?? 0)
    );
  });
  return { values: reordered, shape: [outputs, inputs, rows, columns] };
}

function addResnet(graph: OnnxGraph, weight: (name: string) => Weight): string {
  const constant = ({ values, shape }: Weight): string => graph.constant(values, shape);

  /** A convolution, with the scaling layer that follows it folded in. */
  function convolve(input: string, layer: string, halves: boolean): string {
    const { values: scales, shape } = weight(`${layer}/scale/weights`);
    const shifts = weight(`${layer}/scale/biases`).values;
    const filters = reorder(weight(`${layer}/conv/filters`), scales);
    const values = weight(`${layer}/conv/bias`).values.map(
      (value, at) => value * (scales[at] ?? 0) + (shifts[at] ?? 0),
    );
    const bias = { values, shape };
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

  const centred = graph.apply('Sub', [INPUT, graph.constant(MEAN_RGB, [3, 1, 1])]);
  const scaled = graph.apply('Div', [centred, graph.constant(Float32Array.of(255), [])]);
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
