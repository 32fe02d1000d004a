import type { EmbeddingModel, ModelFile } from '@reunion/plugin-sdk/server';

/** Each has a model of its own, and works without the other. */
export const PARTS = ['descriptions', 'photos'] as const;
export type Part = (typeof PARTS)[number];

const MINILM = 'Xenova/all-MiniLM-L6-v2';
const MINILM_REVISION = '751bff37182d3f1213fa05d7196b954e230abad9';
const CLIP = 'Xenova/clip-vit-base-patch32';

export const MODELS = {
  descriptions: {
    id: 'all-minilm-l6-v2',
    name: MINILM,
    dimensions: 384,
    files: {
      tokenizer: {
        repository: MINILM,
        revision: MINILM_REVISION,
        name: 'tokenizer.json',
        bytes: 711_661,
        sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
      },
      text: {
        repository: MINILM,
        revision: MINILM_REVISION,
        name: 'onnx/model.onnx',
        bytes: 90_387_606,
        sha256: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
      },
    },
  },
  photos: {
    id: 'clip-vit-base-patch32',
    name: CLIP,
    dimensions: 512,
    files: {
      tokenizer: {
        repository: CLIP,
        name: 'tokenizer.json',
        bytes: 2_224_119,
        sha256: 'f7f3b7af117d467b58374797691a6438d3e6b9e9cef800dfd5dced7f697a90cd',
      },
      text: {
        repository: CLIP,
        name: 'onnx/text_model_quantized.onnx',
        bytes: 64_504_507,
        sha256: '73baab855d406190da9faa498cfedf65f15cf309f4cc7385b7b032e6d08e5c3a',
      },
      vision: {
        repository: CLIP,
        name: 'onnx/vision_model_quantized.onnx',
        bytes: 89_117_001,
        sha256: '583fd1110a514667812fee7d684952aaf82a99b959760c8d7dca7e0ab9839299',
      },
    },
  },
} satisfies Record<Part, EmbeddingModel & { name: string; files: Record<string, ModelFile> }>;

/** The cosines from which a pair of reports counts as alike. See docs/admin/desk-tools.md. */
export const ALIKE_FROM: Record<Part, number> = { descriptions: 0.5, photos: 0.85 };
