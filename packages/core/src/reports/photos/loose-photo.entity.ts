import { EntitySchema } from '@mikro-orm/postgresql';

/**
 * Marks stored files that no report holds: a photo on its way in or out, or a plugin's upload.
 * The row is written before the files and deleted after them, so no crash can orphan a file.
 */
export interface LoosePhoto {
  id: string;
  pluginId: string | null;
  expiresAt: Date;
}

export const LoosePhoto = new EntitySchema<LoosePhoto>({
  name: 'LoosePhoto',
  tableName: 'loose_photos',
  properties: {
    id: { type: 'uuid', primary: true },
    pluginId: { type: 'text', nullable: true },
    expiresAt: { type: 'datetime' },
  },
});
