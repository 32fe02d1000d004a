import {
  ATTRIBUTE,
  FLOAT,
  GRAPH,
  MODEL,
  NODE,
  TENSOR,
  TENSOR_TYPE,
  TYPE,
  VALUE,
  encodeNode,
  encodeTensor,
} from './encoding.ts';
import { editNested, encodeField, textOf, valuesOf } from './protobuf.ts';

/** The names of a network's first input and first output. */
export function endsOf(model: Buffer): { input: string; output: string } {
  const [input, output] = [GRAPH.input, GRAPH.output].map((field) => {
    const [value] = valuesOf(model, MODEL.graph).flatMap((graph) => valuesOf(graph, field));
    return value && textOf(value, VALUE.name);
  });
  if (!input || !output) throw new Error('The ONNX file has no input or no output');
  return { input, output };
}

/**
 * SFace and others list their weights among their inputs. onnxruntime then warns about each and
 * cannot fold them together, and Transformers.js demands a value for those that quantising renamed.
 */
export function dropWeightInputs(model: Buffer): Buffer {
  return editNested(model, MODEL.graph, (graph) => {
    const needed = new Set(
      valuesOf(graph, GRAPH.node).flatMap((node) => valuesOf(node, NODE.input).map(String)),
    );
    for (const weight of valuesOf(graph, GRAPH.constant))
      needed.delete(textOf(weight, TENSOR.name) ?? '');
    return editNested(graph, GRAPH.input, (input) =>
      needed.has(textOf(input, VALUE.name) ?? '') ? input : [],
    );
  });
}

/** The values of a tensor that has one float for each channel of an image, and otherwise none. */
function perChannel(tensor: Buffer | undefined): Float32Array {
  const field = (number: number): Buffer => Buffer.concat(tensor ? valuesOf(tensor, number) : []);
  const isFit =
    field(TENSOR.element)[0] === FLOAT && field(TENSOR.dimension).toString('hex').endsWith('0101');
  const bytes = isFit ? Buffer.concat([field(TENSOR.bytes), field(TENSOR.floats)]) : [];
  return new Float32Array(new Uint8Array(bytes).buffer);
}

/**
 * onnxruntime's PRelu is not vectorised, takes half of SFace's time, and has the convolutions around
 * it change their layout. relu(x) · (1 − slope) + x · slope is the same, and as two convolutions of
 * one pixel it does neither.
 */
export function expandPRelu(model: Buffer): Buffer {
  return editNested(model, MODEL.graph, (graph) => {
    const weights = new Map(
      valuesOf(graph, GRAPH.constant).map((one) => [textOf(one, TENSOR.name), one]),
    );
    const added: Buffer[] = [];
    const edited = editNested(graph, GRAPH.node, (node) => {
      if (textOf(node, NODE.operator) !== 'PRelu') return node;
      const [input, slope] = valuesOf(node, NODE.input).map(String);
      const output = textOf(node, NODE.output);
      const slopes = perChannel(weights.get(slope));
      if (!input || !output || slopes.length < 2) return node;

      function multiply(image: string, factors: Float32Array, name: string): Buffer {
        const tensor = encodeTensor(`${name}/factors`, factors, [factors.length, 1, 1, 1]);
        added.push(encodeField(GRAPH.constant, tensor));
        return encodeNode('Conv', [image, `${name}/factors`], name, { group: factors.length });
      }
      return [
        encodeNode('Relu', [input], `${output}/positive`),
        multiply(
          `${output}/positive`,
          slopes.map((value) => 1 - value),
          `${output}/rest`,
        ),
        multiply(input, slopes, `${output}/sloped`),
        encodeNode('Add', [`${output}/rest`, `${output}/sloped`], output),
      ];
    });
    return Buffer.concat([edited, ...added]);
  });
}

/**
 * YuNet declares a 640 pixel input, but its layers take any multiple of 32, and OpenCV itself runs
 * it at each photo's own size. Without the declared shapes onnxruntime allows the same.
 */
export function allowAnySize(model: Buffer): Buffer {
  const withoutShape = (value: Buffer): Buffer =>
    editNested(value, VALUE.type, (type) =>
      editNested(type, TYPE.tensor, (tensor) => editNested(tensor, TENSOR_TYPE.shape, () => [])),
    );
  return editNested(model, MODEL.graph, (graph) =>
    [GRAPH.input, GRAPH.output, GRAPH.valueInfo].reduce(
      (edited, field) => editNested(edited, field, withoutShape),
      graph,
    ),
  );
}

/**
 * The quantised YuNet stores each bias as a single block along axis 0. onnxruntime takes the lone
 * scale to cover the whole tensor, which is the same thing, but then refuses to be given a block
 * size. Only for YuNet: SFace has a bias of two blocks.
 */
export function unblockBiases(model: Buffer): Buffer {
  return editNested(model, MODEL.graph, (graph) =>
    editNested(graph, GRAPH.node, (node) => {
      if (!dequantisesBias(node)) return node;
      return editNested(node, NODE.attribute, (attribute) =>
        textOf(attribute, ATTRIBUTE.name) === 'block_size' ? [] : attribute,
      );
    }),
  );
}

function dequantisesBias(node: Buffer): boolean {
  if (textOf(node, NODE.operator) !== 'DequantizeLinear') return false;
  return valuesOf(node, NODE.attribute).some(
    (attribute) =>
      textOf(attribute, ATTRIBUTE.name) === 'axis' &&
      valuesOf(attribute, ATTRIBUTE.integer)[0]?.[0] === 0,
  );
}
