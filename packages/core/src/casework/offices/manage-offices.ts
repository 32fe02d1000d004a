import { isDeepStrictEqual } from 'node:util';
import { LockMode } from '@mikro-orm/postgresql';
import {
  issue,
  MAX_OFFICES,
  type NewOffice,
  type OfficeChanges,
  type OfficeView,
} from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { lockCases } from '../../model/locks.ts';
import { Office } from '../../model/office.entity.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { sameShelf } from '../../model/stock.ts';
import { tellOfMoves } from '../../notify/tell-owner.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { awaitingHandover } from '../handovers/due-handovers.ts';

const byName = new Intl.Collator('en', { sensitivity: 'base', numeric: true }).compare;

export function presentOffice({ viewer }: TenantScope, office: Office): OfficeView {
  const { id, name, address, hours, phone, closed } = office;
  return {
    id,
    name,
    address,
    hours,
    phone,
    closed,
    shelves: isStaff(viewer) ? office.shelves : [],
  };
}

export async function listOffices({ em, viewer }: TenantContext): Promise<Office[]> {
  const offices = await em.find(Office, isStaff(viewer) ? {} : { closed: false });
  return offices.toSorted((a, b) => byName(a.name, b.name));
}

function requireFreeName(others: Office[], name: string): void {
  if (others.some((other) => byName(other.name, name) === 0))
    throw invalidField('name', issue('office_name_taken'));
}

function distinct(shelves: string[]): string[] {
  return shelves.filter((shelf, at) => shelves.findIndex((one) => sameShelf(one, shelf)) === at);
}

export async function addOffice(ctx: TenantContext, input: NewOffice): Promise<Office> {
  const { name, address, hours = '', phone = '', shelves = [] } = input;
  await lockCases(ctx);
  const details = { name, address, hours, phone, shelves: distinct(shelves), closed: false };
  const others = await listOffices(ctx);
  // Whoever lost the answer sends the same office again.
  const same = others.find((other) => isDeepStrictEqual({ ...other, ...details }, { ...other }));
  if (same) return same;
  if (others.length >= MAX_OFFICES) throw new Problem('too_many_offices', { max: MAX_OFFICES });
  requireFreeName(others, name);

  const id = newId();
  audit(ctx, 'office.created', id);
  return ctx.em.create(Office, { id, ...details });
}

async function close({ em }: TenantContext, { id }: Office): Promise<void> {
  const held = await em.execute(
    `(select id from reports where in_stock and office_id = ? limit 1) union all
    (select id from reports where in_stock
      and transfer_id in (select id from transfers where to_office_id = ?) limit 1)`,
    [id, id],
  );
  if (held.length > 0) throw new Problem('office_in_use');
  await em.nativeUpdate(User, { officeId: id }, { officeId: null });
}

async function tellOfNewAddress(ctx: TenantContext, { id }: Office): Promise<void> {
  const where = { $and: [{ officeId: id, inStock: true, transferId: null }, awaitingHandover()] };
  await tellOfMoves(ctx, await ctx.em.find(Report, where));
}

export async function editOffice(
  ctx: TenantContext,
  id: string,
  changes: OfficeChanges,
): Promise<Office> {
  await lockCases(ctx);
  // Waits for whoever is logging a thing there: see `requireOpenOffice`.
  const office = await ctx.em.findOne(Office, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!office) throw new Problem('not_found');

  const others = (await listOffices(ctx)).filter((other) => other !== office);
  if (changes.name) requireFreeName(others, changes.name);
  if (changes.closed && !office.closed) await close(ctx, office);
  if (changes.address && changes.address !== office.address) await tellOfNewAddress(ctx, office);
  const { closed = office.closed, ...details } = changes;
  if (closed !== office.closed) audit(ctx, closed ? 'office.closed' : 'office.reopened', id);
  const fields = Object.keys(details);
  if (fields.length > 0) audit(ctx, 'office.updated', id, fields);
  return Object.assign(office, changes, { shelves: distinct(changes.shelves ?? office.shelves) });
}
