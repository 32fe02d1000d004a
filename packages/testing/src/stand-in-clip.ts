// Networks with CLIP's inputs and outputs, and weights made by hand. They see only a photo's mean
// colour: a red one is a wallet, a green one a bicycle, and a blue one a person.
import { encodeField } from '@reunion/face-search/protobuf';

const DIMENSIONS = 512;
const [FLOAT, INT64] = [1, 7];
const AXES: Record<string, number> = { wallet: 0, wallets: 0, bicycle: 1, person: 2 };
const WORDS = ['<|startoftext|>', '<|endoftext|>', '?', ...Object.keys(AXES)];

// The field numbers are those of onnx.proto.
function message(...fields: [number, Buffer | string | number][]): Buffer {
  return Buffer.concat(fields.map(([number, value]) => encodeField(number, value)));
}

function node(
  operator: string,
  inputs: string[],
  output: string,
  attribute?: Buffer,
): [number, Buffer] {
  const parts = [
    ...inputs.map((input) => message([1, input])),
    message([2, output], [4, operator]),
  ];
  return [1, Buffer.concat(attribute ? [...parts, message([5, attribute])] : parts)];
}

function network(
  input: [string, number],
  output: string,
  rows: number[][],
  nodes: [number, Buffer][],
): Buffer {
  const value = (name: string, type: number): Buffer =>
    message([1, name], [2, message([1, message([1, type])])]);
  const weights = new Float32Array(rows.length * DIMENSIONS);
  for (const [row, values] of rows.entries()) weights.set(values, row * DIMENSIONS);
  const table = message(
    [1, rows.length],
    [1, DIMENSIONS],
    [2, FLOAT],
    [8, 'weights'],
    [9, Buffer.from(weights.buffer)],
  );
  const graph = message(
    [2, 'stand-in'],
    ...nodes,
    [5, table],
    [11, value(...input)],
    [12, value(output, FLOAT)],
  );
  return message([1, 5], [8, message([2, 10])], [7, graph]);
}

const along = (axis: number, length = 1): number[] =>
  [0, 1, 2, 3].map((at) => (at === axis ? length : 0));

export function standInClip(): Record<'tokenizer' | 'text' | 'vision', Buffer> {
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: 'Lowercase' },
    pre_tokenizer: { type: 'Whitespace' },
    post_processor: { type: 'RobertaProcessing', cls: [WORDS[0], 0], sep: [WORDS[1], 1] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '?',
      vocab: Object.fromEntries(WORDS.map((word, id) => [word, id])),
    },
  };
  const sumOverWords = message([1, 'axes'], [8, 1], [20, 7]);
  return {
    tokenizer: Buffer.from(JSON.stringify(tokenizer)),
    text: network(
      ['input_ids', INT64],
      'text_embeds',
      WORDS.map((word) => (word in AXES ? along(AXES[word] ?? 0) : along(3, 0.01))),
      [
        node('Gather', ['weights', 'input_ids'], 'words'),
        node('ReduceSum', ['words'], 'text_embeds', sumOverWords),
      ],
    ),
    vision: network(
      ['pixel_values', FLOAT],
      'image_embeds',
      [0, 1, 2].map((axis) => along(axis)),
      [
        node('GlobalAveragePool', ['pixel_values'], 'mean'),
        node('Flatten', ['mean'], 'colour'),
        node('MatMul', ['colour', 'weights'], 'image_embeds'),
      ],
    ),
  };
}
