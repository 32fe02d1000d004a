import * as z from 'zod';

/** Fractions of the photo as it is shown. */
const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });

/** How a face appears in a photo. */
export const appearanceSchema = z.object({
  box: boxSchema,
  turn: z
    .literal([0, 90, 180, 270])
    .default(0)
    .describe('The degrees, clockwise, by which the photo must be turned to show the face upright'),
  flaw: z
    .enum(['small', 'blurred', 'dark'])
    .nullable()
    .default(null)
    .describe('Why the face is too poor to judge. No resemblance to such a face is `strong`'),
});
export type Appearance = z.output<typeof appearanceSchema>;
export type Box = Appearance['box'];
export type Turn = Appearance['turn'];
