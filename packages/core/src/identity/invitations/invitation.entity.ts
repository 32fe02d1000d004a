import { EntitySchema } from '@mikro-orm/postgresql';
import type { AccountRole, Language } from '@reunion/contracts';
import type { User } from '../../model/account.entities.ts';

/** It is deleted when it is accepted or revoked. */
export interface Invitation {
  id: string;
  email: string;
  role: AccountRole;
  language: Language;
  invitedBy: User;
  /** The link is derived from this and the secret key, so the database alone does not give it. */
  seed: string;
  expiresAt: Date;
}

export const Invitation = new EntitySchema<Invitation>({
  name: 'Invitation',
  tableName: 'invitations',
  properties: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text' },
    role: { type: 'text' },
    language: { type: 'text' },
    invitedBy: { kind: 'm:1', entity: 'User' },
    seed: { type: 'text' },
    expiresAt: { type: 'datetime' },
  },
});
