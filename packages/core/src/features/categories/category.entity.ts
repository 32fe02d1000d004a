import { EntitySchema, type Opt } from '@mikro-orm/postgresql';
import type { CategoryDefinition } from '@reunion/contracts';
import { TERM_FORMAT } from '../search/terms.ts';

export interface Category extends CategoryDefinition {
  id: string;
  /** The format that its reports' search terms have, or that the worker is giving them. */
  termFormat: number & Opt;
}

export const Category = new EntitySchema<Category>({
  name: 'Category',
  tableName: 'categories',
  properties: {
    id: { type: 'uuid', primary: true },
    key: { type: 'text' },
    name: { type: 'text' },
    subject: { type: 'text' },
    properties: { type: 'json' },
    nameRequired: { type: 'json' },
    photoRequired: { type: 'json' },
    fullPlaceRequired: { type: 'json' },
    termFormat: { type: 'integer', onCreate: () => TERM_FORMAT },
  },
});
