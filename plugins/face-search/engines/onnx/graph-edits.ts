import {
  ATTRIBUTE,
  GRAPH,
  MODEL,
  NODE,
  TENSOR,
  TENSOR_TYPE,
  TYPE,
  VALUE,
  encodeNode,
} from './encoding.ts';
import { editNested, textOf, valuesOf } from './protobuf.ts';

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

/**
 * onnxruntime's PRelu is not vectorised and takes half of SFace's time. Four operators that are
 * vectorised give the same values: relu(x) + (x − relu(x)) · slope.
 */
export function expandPRelu(model: Buffer): Buffer {
  return editNested(model, MODEL.graph, (graph) =>
    editNested(graph, GRAPH.node, (node) => {
      if (textOf(node, NODE.operator) !== 'PRelu') return node;
      const [input, slope] = valuesOf(node, NODE.input).map(String);
      const output = textOf(node, NODE.output);
      if (!input || !slope || !output) return node;
      return [
        encodeNode('Relu', [input], `${output}/positive`),
        encodeNode('Sub', [input, `${output}/positive`], `${output}/negative`),
        encodeNode('Mul', [`${output}/negative`, slope], `${output}/sloped`),
        encodeNode('Add', [`${output}/positive`, `${output}/sloped`], output),
      ];
    }),
  );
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
