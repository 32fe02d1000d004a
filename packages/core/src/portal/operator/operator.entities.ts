import { EntitySchema } from '@mikro-orm/postgresql';
import type { KeyHolder } from '../../identity/two-step/key-holder.ts';

export interface Operator extends KeyHolder {
  email: string;
  passwordHash: string;
}

export const Operator = new EntitySchema<Operator>({
  name: 'Operator',
  tableName: 'operators',
  properties: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text' },
    passwordHash: { type: 'text' },
    twoStepKey: { type: 'text', nullable: true },
    twoStepUsedUpTo: { type: 'integer' },
    recoveryHashes: { type: 'json' },
  },
});

export interface OperatorSession {
  tokenHash: string;
  operator: Operator;
  /** It is no sign-in until the second step has been taken. */
  waitsForCode: boolean;
  /** Sealed. Shown to this browser, and not confirmed yet. */
  offeredKey: string | null;
  expiresAt: Date;
}

export const OperatorSession = new EntitySchema<OperatorSession>({
  name: 'OperatorSession',
  tableName: 'operator_sessions',
  properties: {
    tokenHash: { type: 'text', primary: true },
    operator: { kind: 'm:1', entity: 'Operator' },
    waitsForCode: { type: 'boolean' },
    offeredKey: { type: 'text', nullable: true },
    expiresAt: { type: 'datetime' },
  },
});
