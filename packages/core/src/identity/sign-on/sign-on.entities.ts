import { EntitySchema } from '@mikro-orm/postgresql';
import type { SignOnInput } from '@reunion/contracts';
import type { User } from '../../model/account.entities.ts';

/** A tenant has one at most. The words on its button are among the public settings. */
export interface SignOnProvider {
  id: string;
  issuer: string;
  clientId: string;
  /** Sealed. */
  clientSecret: string;
  domains: string[];
  newAccountRole: SignOnInput['newAccountRole'];
}

export const SignOnProvider = new EntitySchema<SignOnProvider>({
  name: 'SignOnProvider',
  tableName: 'sign_on_providers',
  properties: {
    id: { type: 'uuid', primary: true },
    issuer: { type: 'text' },
    clientId: { type: 'text' },
    clientSecret: { type: 'text' },
    domains: { type: 'json' },
    newAccountRole: { type: 'text', nullable: true },
  },
});

/** Ties an account to a person at a provider, whatever their address there becomes. */
export interface SignOnIdentity {
  id: string;
  issuer: string;
  subject: string;
  user: User;
}

export const SignOnIdentity = new EntitySchema<SignOnIdentity>({
  name: 'SignOnIdentity',
  tableName: 'sign_on_identities',
  properties: {
    id: { type: 'uuid', primary: true },
    issuer: { type: 'text' },
    subject: { type: 'text' },
    user: { kind: 'm:1', entity: 'User' },
  },
});
