import { EntitySchema } from '@mikro-orm/postgresql';
import type { CategoryDefinition, PropertyDefinition } from '@reunion/contracts';

export interface Category extends CategoryDefinition {
  id: string;
  version: number;
  /** When it was last switched on or off. */
  switchedAt: Date | null;
  /** Apart from `properties`, so that no reader has to remember to leave them out. */
  archived: PropertyDefinition[];
  /** The format that its reports' search terms have, or that the worker is giving them. */
  termFormat: number;
}

export const Category = new EntitySchema<Category>({
  name: 'Category',
  tableName: 'categories',
  properties: {
    id: { type: 'uuid', primary: true },
    key: { type: 'text' },
    name: { type: 'text' },
    translations: { type: 'json' },
    subject: { type: 'text' },
    enabled: { type: 'boolean' },
    switchedAt: { type: 'datetime', nullable: true },
    version: { type: 'integer' },
    archived: { type: 'json' },
    properties: { type: 'json' },
    nameRequired: { type: 'json' },
    photoRequired: { type: 'json' },
    fullPlaceRequired: { type: 'json' },
    expiresAfterDays: { type: 'integer', nullable: true },
    deletesAfterDays: { type: 'integer', nullable: true },
    holdDays: { type: 'integer' },
    termFormat: { type: 'integer' },
  },
});
