import { officeSchema } from './offices.ts';
import { z } from './zod.ts';

const placeSchema = officeSchema.pick({ name: true, address: true, hours: true, phone: true });
export type OfficeDetails = z.output<typeof placeSchema>;

export const pickUpSchema = z
  .discriminatedUnion('state', [
    z.object({ state: z.literal('ready'), office: placeSchema }),
    z.object({ state: z.literal('moving').describe('It has left an office, and not arrived') }),
    z.object({ state: z.literal('missing').describe('A transfer or a stocktake did not find it') }),
    z.object({ state: z.literal('sent'), carrier: z.string(), trackingNumber: z.string() }),
    z.object({ state: z.literal('with-proxy'), receiverName: z.string() }),
  ])
  .meta({ id: 'PickUp' });
/** How a thing gets to its owner, who learns this once a claim is approved or a match confirmed. */
export type PickUp = z.output<typeof pickUpSchema>;
