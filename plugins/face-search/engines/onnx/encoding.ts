import { encodeField } from './protobuf.ts';

// Field numbers and codes from onnx.proto.
export const MODEL = { irVersion: 1, graph: 7, operatorSet: 8 };
export const GRAPH = { node: 1, name: 2, constant: 5, input: 11, output: 12, valueInfo: 13 };
export const NODE = { input: 1, output: 2, operator: 4, attribute: 5 };
export const ATTRIBUTE = { name: 1, integer: 3, integers: 8, type: 20 };
export const VALUE = { name: 1, type: 2 };
export const TYPE = { tensor: 1 };
export const TENSOR_TYPE = { element: 1, shape: 2 };
export const TENSOR = { dimension: 1, element: 2, floats: 4, name: 8, bytes: 9 };
const OPERATOR_SET = { version: 2 };
export const FLOAT = 1;
const INTEGER = 2;
const INTEGERS = 7;

export type Attributes = Record<string, number | number[]>;

/** A node, as an entry for `GRAPH.node`. */
export function encodeNode(
  operator: string,
  inputs: string[],
  output: string,
  attributes: Attributes = {},
): Buffer {
  return Buffer.concat([
    ...inputs.map((input) => encodeField(NODE.input, input)),
    encodeField(NODE.output, output),
    encodeField(NODE.operator, operator),
    ...Object.entries(attributes).map(([name, value]) =>
      encodeField(NODE.attribute, encodeAttribute(name, value)),
    ),
  ]);
}

/** Weights, as an entry for `GRAPH.constant`. */
export function encodeTensor(name: string, values: Float32Array, shape: number[]): Buffer {
  return Buffer.concat([
    ...shape.map((size) => encodeField(TENSOR.dimension, size)),
    encodeField(TENSOR.element, FLOAT),
    encodeField(TENSOR.name, name),
    encodeField(TENSOR.bytes, Buffer.from(values.buffer, values.byteOffset, values.byteLength)),
  ]);
}

/** Collects a network of one input and one output, and writes it as an ONNX file. */
export class OnnxGraph {
  readonly #fields: Buffer[] = [];

  /** Adds weights, and returns their name. */
  constant(values: Float32Array, shape: number[]): string {
    const name = `constant${this.#fields.length}`;
    this.#fields.push(encodeField(GRAPH.constant, encodeTensor(name, values, shape)));
    return name;
  }

  /** Adds an operator of ONNX's set 10, and returns the name of its result. */
  apply(operator: string, inputs: string[], attributes?: Attributes): string {
    const name = `result${this.#fields.length}`;
    this.#fields.push(encodeField(GRAPH.node, encodeNode(operator, inputs, name, attributes)));
    return name;
  }

  encode(input: string, output: string): Buffer {
    const graph = Buffer.concat([
      encodeField(GRAPH.name, 'network'),
      ...this.#fields,
      encodeField(GRAPH.input, encodeFloatValue(input)),
      encodeField(GRAPH.output, encodeFloatValue(output)),
    ]);
    return Buffer.concat([
      encodeField(MODEL.irVersion, 5),
      encodeField(MODEL.operatorSet, encodeField(OPERATOR_SET.version, 10)),
      encodeField(MODEL.graph, graph),
    ]);
  }
}

function encodeAttribute(name: string, value: number | number[]): Buffer {
  const [field, type] = Array.isArray(value)
    ? [ATTRIBUTE.integers, INTEGERS]
    : [ATTRIBUTE.integer, INTEGER];
  return Buffer.concat([
    encodeField(ATTRIBUTE.name, name),
    ...[value].flat().map((integer) => encodeField(field, integer)),
    encodeField(ATTRIBUTE.type, type),
  ]);
}

function encodeFloatValue(name: string): Buffer {
  const type = encodeField(TYPE.tensor, encodeField(TENSOR_TYPE.element, FLOAT));
  return Buffer.concat([encodeField(VALUE.name, name), encodeField(VALUE.type, type)]);
}
