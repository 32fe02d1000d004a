import * as z from 'zod';

/** An ONNX network that takes the usual five-point crop of 112 pixels, and gives one vector. */
const embedderSchema = z.strictObject({
  file: z.strictObject({
    repository: z.string().regex(/^\w[\w.-]*\/\w[\w.-]*$/, 'Expected owner/name'),
    revision: z.string().regex(/^\w+$/).optional(),
    name: z.string().regex(/^(\w[\w.-]*\/)*\w[\w.-]*\.onnx$/, 'Expected the name of an .onnx file'),
    sha256: z.string().regex(/^[\da-f]{64}$/, 'Expected 64 hexadecimal digits in lower case'),
    bytes: z.int().positive(),
  }),
  /** The network is given (value − mean) / deviation, for values from 0 to 255. */
  input: z.strictObject({
    channels: z.enum(['rgb', 'bgr']),
    mean: z.number(),
    deviation: z.number().positive(),
  }),
  dimensions: z.int().min(2).max(1024),
});
export type Embedder = z.output<typeof embedderSchema>;

/** The scores from which a candidate is `possible` and `strong`. */
const barsSchema = z
  .strictObject({ possible: z.number().gt(0), strong: z.number().lt(1) })
  .refine(({ possible, strong }) => possible < strong, 'possible must be below strong');
export type Bars = z.output<typeof barsSchema>;

/** Cautious for SFace, and more so for networks that tell people apart better. */
export const USUAL_BARS: Bars = { possible: 0.39, strong: 0.52 };

/** An operator's own network. */
export const ownEmbedderSchema = embedderSchema.extend({
  id: z.string().regex(/^[a-z\d][a-z\d.-]{0,39}$/, 'Use lower-case letters, digits, dots, hyphens'),
  mirror: z.boolean().default(true),
  bars: barsSchema.default(USUAL_BARS),
});
export type OwnEmbedder = z.output<typeof ownEmbedderSchema>;
