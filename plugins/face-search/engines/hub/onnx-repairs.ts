import { editNested, fieldsOf } from './protobuf.ts';

// Field numbers from onnx.proto.
const MODEL_GRAPH = 7;
const GRAPH_NODE = 1;
const GRAPH_INPUT = 11;
const GRAPH_OUTPUT = 12;
const GRAPH_VALUE_INFO = 13;
const VALUE_TYPE = 2;
const TYPE_TENSOR = 1;
const TENSOR_SHAPE = 2;
const NODE_OPERATOR = 4;
const NODE_ATTRIBUTE = 5;
const ATTRIBUTE_INTEGER = 3;
const NAME = 1;

/**
 * SFace lists its weights among its inputs. onnxruntime then warns about each and cannot fold them
 * together, and for the quantised edition Transformers.js demands a value for them.
 */
export function keepOnlyInput(model: Buffer, name: string): Buffer {
  return editNested(model, MODEL_GRAPH, (graph) =>
    editNested(graph, GRAPH_INPUT, (input) => (textOf(input, NAME) === name ? input : undefined)),
  );
}

/**
 * YuNet declares a 640 pixel input, but its layers take any multiple of 32, and OpenCV itself runs
 * it at each photo's own size. Without the declared shapes onnxruntime allows the same.
 */
export function allowAnySize(model: Buffer): Buffer {
  const withoutShape = (value: Buffer): Buffer =>
    editNested(value, VALUE_TYPE, (type) =>
      editNested(type, TYPE_TENSOR, (tensor) => editNested(tensor, TENSOR_SHAPE, () => undefined)),
    );
  return editNested(model, MODEL_GRAPH, (graph) =>
    [GRAPH_INPUT, GRAPH_OUTPUT, GRAPH_VALUE_INFO].reduce(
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
  return editNested(model, MODEL_GRAPH, (graph) =>
    editNested(graph, GRAPH_NODE, (node) => {
      if (!dequantisesBias(node)) return node;
      return editNested(node, NODE_ATTRIBUTE, (attribute) =>
        textOf(attribute, NAME) === 'block_size' ? undefined : attribute,
      );
    }),
  );
}

function dequantisesBias(node: Buffer): boolean {
  if (textOf(node, NODE_OPERATOR) !== 'DequantizeLinear') return false;
  const axis = fieldsOf(node).find(
    ({ number, value }) => number === NODE_ATTRIBUTE && textOf(value, NAME) === 'axis',
  );
  return axis !== undefined && valueOf(axis.value, ATTRIBUTE_INTEGER)?.[0] === 0;
}

function valueOf(message: Buffer, number: number): Buffer | undefined {
  return fieldsOf(message).find((field) => field.number === number)?.value;
}

function textOf(message: Buffer, number: number): string | undefined {
  return valueOf(message, number)?.toString();
}
