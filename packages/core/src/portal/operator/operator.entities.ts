import { EntitySchema } from '@mikro-orm/postgresql';

export interface Operator {
  id: string;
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
  },
});

export interface OperatorSession {
  tokenHash: string;
  operator: Operator;
  expiresAt: Date;
}

export const OperatorSession = new EntitySchema<OperatorSession>({
  name: 'OperatorSession',
  tableName: 'operator_sessions',
  properties: {
    tokenHash: { type: 'text', primary: true },
    operator: { kind: 'm:1', entity: 'Operator' },
    expiresAt: { type: 'datetime' },
  },
});
