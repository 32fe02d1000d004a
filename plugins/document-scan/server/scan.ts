import { defineInference, defineInquiry } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

const readingSchema = z
  .object({
    kind: z.enum(['nationalId', 'drivingLicence', 'passport']),
    name: z.string(),
    number: z.string(),
    placeOfIssue: z.string(),
  })
  .partial();
export type Reading = z.output<typeof readingSchema>;

export const readPhoto = defineInference({
  name: 'read-document',
  output: readingSchema,
  async run(photo: Uint8Array) {
    const { readDocument } = await import('../engines/read-document.ts');
    return readDocument(photo);
  },
});

export const scan = defineInquiry({
  name: 'scan',
  answer: readingSchema,
  // The answer holds a name and a number, and the form takes it within seconds.
  keptSeconds: 10 * 60,
  run: async (ctx, { photo }): Promise<Reading> => (photo ? ctx.infer(readPhoto, photo) : {}),
});
