import { EntitySchema } from '@mikro-orm/postgresql';
import type { CategoryDefinition } from '@reunion/contracts';

export interface Category extends CategoryDefinition {
  id: string;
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
  },
});
