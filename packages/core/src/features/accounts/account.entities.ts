import { EntitySchema } from '@mikro-orm/postgresql';
import type { AccountRole, CodePurpose, Language } from '@reunion/contracts';

export interface User {
  id: string;
  email: string;
  firstName: string;
  lastName: string;
  role: AccountRole;
  language: Language;
  passwordHash: string;
  /** Ids sort by time, so this starts as the user's own: what came before them is not news. */
  notificationsReadUpTo: string;
  createdAt: Date;
}

export const User = new EntitySchema<User>({
  name: 'User',
  tableName: 'users',
  properties: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text' },
    firstName: { type: 'text' },
    lastName: { type: 'text' },
    role: { type: 'text' },
    language: { type: 'text' },
    notificationsReadUpTo: { type: 'uuid' },
    passwordHash: { type: 'text' },
    createdAt: { type: 'datetime' },
  },
});

export interface Session {
  id: string;
  user: User;
  tokenHash: string;
  userAgent: string;
  createdAt: Date;
  expiresAt: Date;
}

export const Session = new EntitySchema<Session>({
  name: 'Session',
  tableName: 'sessions',
  properties: {
    id: { type: 'uuid', primary: true },
    user: { kind: 'm:1', entity: 'User' },
    tokenHash: { type: 'text' },
    userAgent: { type: 'text' },
    createdAt: { type: 'datetime' },
    expiresAt: { type: 'datetime' },
  },
});

/** A sign-up or a new password that takes effect once its mailed code is entered. */
export interface PendingCode {
  id: string;
  /** Of the cookie in the browser that asked. */
  tokenHash: string;
  purpose: CodePurpose;
  email: string;
  firstName: string;
  lastName: string;
  passwordHash: string;
  /** Of the browser that asked. */
  language: Language;
  /** The code is derived from this and the secret key, so the database alone does not give it. */
  seed: string;
  tries: number;
  expiresAt: Date;
}

export const PendingCode = new EntitySchema<PendingCode>({
  name: 'PendingCode',
  tableName: 'pending_codes',
  properties: {
    id: { type: 'uuid', primary: true },
    tokenHash: { type: 'text' },
    purpose: { type: 'text' },
    email: { type: 'text' },
    firstName: { type: 'text' },
    lastName: { type: 'text' },
    passwordHash: { type: 'text' },
    language: { type: 'text' },
    seed: { type: 'text' },
    tries: { type: 'integer' },
    expiresAt: { type: 'datetime' },
  },
});
