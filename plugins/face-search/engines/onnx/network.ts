import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHANNELS } from '../picture.ts';

/** Reads one of a run's outputs by name. */
export type Outputs = (name: string) => Float32Array;

/** Runs a network on one square image, given as three planes of values. */
export type OnnxNetwork = (planes: Float32Array, side: number) => Promise<Outputs>;

const LOG_ERRORS_ONLY = 3;

/** False where onnxruntime-node has no build that loads, such as on Intel Macs. */
export async function canRunOnnx(): Promise<boolean> {
  disableTelemetry();
  try {
    await import('onnxruntime-node');
    return true;
  } catch {
    return false;
  }
}

export async function loadOnnxNetwork(onnx: Buffer, inputName: string): Promise<OnnxNetwork> {
  disableTelemetry();
  const { PreTrainedModel, PretrainedConfig, Tensor } = await import('@huggingface/transformers');

  const model = await withModelFolder(onnx, (folder) =>
    PreTrainedModel.from_pretrained(folder, {
      config: new PretrainedConfig({ model_type: 'custom' }),
      subfolder: '',
      local_files_only: true,
      device: 'cpu',
      // Chooses the file name without a suffix; the precision is whatever the file holds.
      dtype: 'fp32',
      session_options: {
        intraOpNumThreads: 1,
        interOpNumThreads: 1,
        logSeverityLevel: LOG_ERRORS_ONLY,
        // Quantised weights are then expanded once, instead of on every run.
        extra: { session: { disable_quant_qdq: '1' } },
      },
    }),
  );

  return async (planes, side) => {
    const input = new Tensor('float32', planes, [1, CHANNELS, side, side]);
    const outputs: Record<string, unknown> = await model.forward({ [inputName]: input });
    return (name) => {
      const output = outputs[name];
      if (output instanceof Tensor && output.data instanceof Float32Array) return output.data;
      throw new Error(`The network has no output of floats named ${name}`);
    };
  };
}

/** onnxruntime reads this as it loads, which is why it is not imported at the top. */
function disableTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
}

/** Transformers.js reads models only from disk, and ours are edited or built in memory. */
async function withModelFolder<Model>(
  onnx: Buffer,
  load: (folder: string) => Promise<Model>,
): Promise<Model> {
  const folder = await mkdtemp(join(tmpdir(), 'reunion-model-'));
  try {
    await writeFile(join(folder, 'model.onnx'), onnx);
    return await load(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Rows of RGB values as one plane for each colour, in the order that a network wants. */
export function toPlanes(values: Float32Array, order: 'rgb' | 'bgr'): Float32Array {
  const area = values.length / CHANNELS;
  const planes = new Float32Array(values.length);
  for (let plane = 0; plane < CHANNELS; plane++) {
    const channel = order === 'rgb' ? plane : CHANNELS - 1 - plane;
    for (let pixel = 0; pixel < area; pixel++) {
      planes[plane * area + pixel] = values[pixel * CHANNELS + channel] ?? 0;
    }
  }
  return planes;
}
