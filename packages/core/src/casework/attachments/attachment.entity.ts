import { EntitySchema } from '@mikro-orm/postgresql';

/** A photo that staff read beside a case, and that is no photo of its report. */
export interface Attachment {
  id: string;
  /** It has one of these two, until that is deleted. */
  sightingId: string | null;
  referralId: string | null;
  /** Of a referral's: the id of the partner's photo that it is a copy of. */
  sourceId: string | null;
  width: number;
  height: number;
}

export const Attachment = new EntitySchema<Attachment>({
  name: 'Attachment',
  tableName: 'attachments',
  properties: {
    id: { type: 'uuid', primary: true },
    sightingId: { type: 'uuid', nullable: true },
    referralId: { type: 'uuid', nullable: true },
    sourceId: { type: 'uuid', nullable: true },
    width: { type: 'integer' },
    height: { type: 'integer' },
  },
});
