import { EntitySchema } from '@mikro-orm/postgresql';
import { issue, type OfficeView } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { TenantContext } from '../platform/context.ts';

/** It is closed, and never deleted, since the record of custody names it. */
export type Office = OfficeView;

export const Office = new EntitySchema<Office>({
  name: 'Office',
  tableName: 'offices',
  properties: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    address: { type: 'text' },
    hours: { type: 'text' },
    phone: { type: 'text' },
    shelves: { type: 'json' },
    closed: { type: 'boolean' },
  },
});

/** By id, with those that are closed. */
export async function findOfficeNames({ em }: TenantContext): Promise<Map<string | null, string>> {
  return new Map((await em.findAll(Office)).map(({ id, name }) => [id, name]));
}

export async function hasOffices({ em }: TenantContext): Promise<boolean> {
  return (await em.count(Office, { closed: false })) > 0;
}

/** It cannot be closed until the transaction ends. `field` is the one that named it. */
export async function requireOpenOffice(
  { em }: TenantContext,
  id: string,
  field = 'officeId',
): Promise<void> {
  const open = await em.execute(
    'select id from offices where id = ? and not closed for key share',
    [id],
  );
  if (open.length === 0) throw invalidField(field, issue('unknown_office'));
}
