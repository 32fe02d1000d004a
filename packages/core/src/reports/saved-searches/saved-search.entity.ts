import { EntitySchema } from '@mikro-orm/postgresql';
import type { NewSavedSearch } from '@reunion/contracts';
import type { User } from '../../model/account.entities.ts';

export interface SavedSearch extends NewSavedSearch {
  id: string;
  user: User;
  createdAt: Date;
}

export const SavedSearch = new EntitySchema<SavedSearch>({
  name: 'SavedSearch',
  tableName: 'saved_searches',
  properties: {
    id: { type: 'uuid', primary: true },
    user: { kind: 'm:1', entity: 'User' },
    filters: { type: 'json' },
    alert: { type: 'boolean' },
    createdAt: { type: 'datetime' },
  },
});
