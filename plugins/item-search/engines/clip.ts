import { CLIPTokenizer, Tensor } from '@huggingface/transformers';
import sharp from 'sharp';
import { MODELS } from './models.ts';
import { keptOnceLoaded, loadNetwork, readJson, toVector } from './network.ts';

// How CLIP's pictures and captions were prepared in training.
const SIDE = 224;
const MEANS = [0.48145466, 0.4578275, 0.40821073];
const DEVIATIONS = [0.26862954, 0.26130258, 0.27577711];
const MOST_TOKENS = 77;

async function toPixelValues(photo: Uint8Array): Promise<Tensor> {
  const rgb = await sharp(photo)
    .resize(SIDE, SIDE, { kernel: 'cubic' })
    .toColourspace('srgb')
    .removeAlpha()
    .raw()
    .toBuffer();
  const area = SIDE * SIDE;
  const planes = Float32Array.from({ length: 3 * area }, (_, at) => {
    const channel = Math.floor(at / area);
    const value = (rgb[(at % area) * 3 + channel] ?? 0) / 255;
    return (value - (MEANS[channel] ?? 0)) / (DEVIATIONS[channel] ?? 1);
  });
  return new Tensor('float32', planes, [1, 3, SIDE, SIDE]);
}

export interface Clip {
  photo(photo: Uint8Array): Promise<number[]>;
  /** What a photo of this would give. */
  caption(thing: string): Promise<number[]>;
}

export const loadClip = keptOnceLoaded(async (models): Promise<Clip> => {
  const { files } = MODELS.photos;
  const tokenizer = new CLIPTokenizer(await readJson(models, files.tokenizer), {});
  const text = await loadNetwork(models, files.text);
  const vision = await loadNetwork(models, files.vision);

  return {
    async photo(photo) {
      return toVector(await vision({ pixel_values: await toPixelValues(photo) }, 'image_embeds'));
    },
    async caption(thing) {
      const all = tokenizer.encode(`a photo of ${thing}`);
      // The caption is read at its end mark, so that is kept when a long one is cut.
      const ids = [...all.slice(0, -1).slice(0, MOST_TOKENS - 1), ...all.slice(-1)];
      const row = (values: number[]): Tensor =>
        new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
      const inputs = { input_ids: row(ids), attention_mask: row(ids.map(() => 1)) };
      return toVector(await text(inputs, 'text_embeds'));
    },
  };
});
