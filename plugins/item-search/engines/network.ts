import { readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { PretrainedConfig, PreTrainedModel, Tensor } from '@huggingface/transformers';
import type { ModelCache, ModelFile } from '@reunion/plugin-sdk/server';

export type Network = (inputs: object, output: string) => Promise<Tensor>;

const LOG_ERRORS_ONLY = 3;

/** The host has fetched and checked the file, so Transformers.js itself downloads nothing. */
export async function loadNetwork(models: ModelCache, file: ModelFile): Promise<Network> {
  const path = await models.get(file);
  const model = await PreTrainedModel.from_pretrained(dirname(path), {
    config: new PretrainedConfig({ model_type: 'custom' }),
    subfolder: '',
    model_file_name: basename(path, '.onnx'),
    local_files_only: true,
    device: 'cpu',
    // Adds no suffix to the file's name. The precision is whatever the file holds.
    dtype: 'fp32',
    session_options: {
      intraOpNumThreads: 1,
      interOpNumThreads: 1,
      logSeverityLevel: LOG_ERRORS_ONLY,
    },
  });

  return async (inputs, output) => {
    const outputs: Record<string, unknown> = await model.forward(inputs);
    const tensor = outputs[output];
    if (tensor instanceof Tensor) return tensor;
    throw new Error(`${file.repository}/${file.name} has no output named ${output}`);
  };
}

export async function readJson(models: ModelCache, file: ModelFile): Promise<object> {
  return JSON.parse(await readFile(await models.get(file), 'utf8'));
}

export function toVector(tensor: Tensor): number[] {
  return Array.from(tensor.normalize(2, -1).data, Number);
}

/** Loads once. A failure is not remembered. */
export function keptOnceLoaded<Model>(
  load: (models: ModelCache) => Promise<Model>,
): (models: ModelCache) => Promise<Model> {
  let loaded: Model | undefined;
  return async (models) => (loaded ??= await load(models));
}
