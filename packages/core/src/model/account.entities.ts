import { EntitySchema } from '@mikro-orm/postgresql';
import type { AccountRole, CodePurpose, Language } from '@reunion/contracts';

export interface User {
  id: string;
  /** It has this, a number or both. Staff always have this. */
  email: string | null;
  /** In E.164. */
  phone: string | null;
  /** When its holder last showed that they have that number. */
  phoneProvedAt: Date | null;
  firstName: string;
  lastName: string;
  role: AccountRole;
  language: Language;
  /** Of staff: where their desk and lists start, and where what they log is. */
  officeId: string | null;
  /** Of staff: urgent cases alert them first. */
  onCall: boolean;
  /** Null while the account signs in only through single sign-on or by text. */
  passwordHash: string | null;
  disabledAt: Date | null;
  /** The authenticator app's key, sealed. Null while two-step verification is off. */
  twoStepKey: string | null;
  /** The time step of the last code that was accepted. No code up to it is accepted again. */
  twoStepUsedUpTo: number;
  /** Of the recovery codes that have not been used. */
  recoveryHashes: string[];
  /** Ids sort by time, so this starts as the user's own: what came before them is not news. */
  notificationsReadUpTo: string;
  createdAt: Date;
}

export const User = new EntitySchema<User>({
  name: 'User',
  tableName: 'users',
  properties: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text', nullable: true },
    phone: { type: 'text', nullable: true },
    phoneProvedAt: { type: 'datetime', nullable: true },
    firstName: { type: 'text' },
    lastName: { type: 'text' },
    role: { type: 'text' },
    language: { type: 'text' },
    officeId: { type: 'uuid', nullable: true },
    onCall: { type: 'boolean' },
    notificationsReadUpTo: { type: 'uuid' },
    passwordHash: { type: 'text', nullable: true },
    disabledAt: { type: 'datetime', nullable: true },
    twoStepKey: { type: 'text', nullable: true },
    twoStepUsedUpTo: { type: 'integer' },
    recoveryHashes: { type: 'json' },
    createdAt: { type: 'datetime' },
  },
});

export interface Session {
  id: string;
  user: User;
  tokenHash: string;
  userAgent: string;
  /** Only its first step is done, so it signs nobody in. It ends with the account's sign-ins. */
  waitsForCode: boolean;
  /** A texted code began it. */
  byText: boolean;
  /** A key for an authenticator app that this browser was given and has yet to confirm, sealed. */
  offeredKey: string | null;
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
    waitsForCode: { type: 'boolean' },
    byText: { type: 'boolean' },
    offeredKey: { type: 'text', nullable: true },
    createdAt: { type: 'datetime' },
    expiresAt: { type: 'datetime' },
  },
});

/** A sign-up, a sign-in or a change that takes effect once its code is entered. */
export interface PendingCode {
  id: string;
  /** Of the cookie in the browser that asked. */
  tokenHash: string;
  purpose: CodePurpose;
  /** The code goes to one of these two, and the other is empty. */
  email: string;
  phone: string;
  /** The account that is to get the address or number. */
  userId: string | null;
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
    phone: { type: 'text' },
    userId: { type: 'uuid', nullable: true },
    firstName: { type: 'text' },
    lastName: { type: 'text' },
    passwordHash: { type: 'text' },
    language: { type: 'text' },
    seed: { type: 'text' },
    tries: { type: 'integer' },
    expiresAt: { type: 'datetime' },
  },
});
