import { type CustodyStep, daysBetween } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import type { Report } from '../../model/report.entity.ts';
import type { Spot } from '../../model/stock.ts';
import { tellOfMoves } from '../../notify/tell-owner.ts';
import { clock } from '../../platform/clock.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { prepareInsert, type Write } from '../../platform/db/insert-rows.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { CustodyEntry } from './custody-entry.entity.ts';
import { addTallies, type Ends, talliesOf, type Tally } from './stock-tallies.ts';

export type Thing = Spot & Pick<Report, 'id' | 'category' | 'occurredOn'>;

const ENTRY = `id, report_id as "reportId", position, step, office_id as "officeId",
  from_office_id as "fromOfficeId", shelf, transfer_id as "transferId", batch_id as "batchId",
  actor_id as "actorId", to_char(day, 'YYYY-MM-DD') as day, days_to_return as "daysToReturn",
  created_at as "createdAt"`;

/** The first and the latest entry of each thing that has any. */
export async function readEnds(
  { em }: TenantContext,
  things: { id: string }[],
): Promise<Map<string, Ends>> {
  const end = (order: string): string =>
    `(select ${ENTRY} from custody_entries where report_id = given.id order by position ${order} limit 1)`;
  const rows = await em.execute<CustodyEntry[]>(
    `select ends.* from unnest(?::uuid[]) given (id), lateral (${end('asc')} union all ${end('desc')}) ends
    order by position`,
    [arrayOf(things.map(({ id }) => id))],
  );
  const ends = new Map<string, Ends>();
  for (const row of rows) {
    const last = { ...row, createdAt: new Date(row.createdAt) };
    ends.set(row.reportId, { first: ends.get(row.reportId)?.first ?? last, last });
  }
  return ends;
}

interface Circumstances {
  batchId?: string | null;
  /** For a thing from another register, which says nothing of when it came or went. */
  imported?: boolean;
}

/** It went missing or turned up where it was. That changes no report, so nothing else tells its owner. */
function turnsInPlace(last: CustodyEntry, next: CustodyEntry): boolean {
  const stays = last.officeId === next.officeId && last.transferId === next.transferId;
  return stays && (last.step === 'not-found') !== (next.step === 'not-found');
}

/** Gathers entries, and writes them with their tallies. Nothing else writes either. */
export class Ledger {
  readonly #ctx: TenantContext;
  readonly #ends: Map<string, Ends>;
  readonly #today: string;
  readonly #entries: CustodyEntry[] = [];
  readonly #tallies: Tally[] = [];
  readonly #turned: Thing[] = [];

  /** Without `ends`, for things that are new. */
  constructor(ctx: TenantContext, ends = new Map<string, Ends>()) {
    this.#ctx = ctx;
    this.#ends = ends;
    this.#today = todayOf(ctx);
  }

  /** The caller holds `lockCases`. */
  static async of(ctx: TenantContext, things: { id: string }[]): Promise<Ledger> {
    return new Ledger(ctx, await readEnds(ctx, things));
  }

  lastOf({ id }: { id: string }): CustodyEntry | undefined {
    return this.#ends.get(id)?.last;
  }

  add(thing: Thing, step: CustodyStep, { batchId = null, imported }: Circumstances = {}): void {
    const before = this.#ends.get(thing.id);
    const last = before?.last;
    const wanted = imported ? thing.occurredOn : this.#today;
    // A new time zone can take today back by a day, and nothing may leave before it has come.
    const day = last && last.day > wanted ? last.day : wanted;
    const isTimed = step === 'returned' && !imported;
    const entry: CustodyEntry = {
      id: newId(),
      reportId: thing.id,
      position: last ? last.position + 1 : 0,
      step,
      officeId: thing.officeId,
      fromOfficeId: last?.officeId ?? null,
      shelf: thing.keptAt,
      transferId: thing.transferId,
      batchId,
      actorId: this.#ctx.viewer.userId,
      day,
      daysToReturn: isTimed ? Math.max(0, daysBetween(thing.occurredOn, day)) : null,
      createdAt: clock.now(),
    };
    this.#entries.push(entry);
    if (last && turnsInPlace(last, entry)) this.#turned.push(thing);
    this.#tallies.push(...talliesOf(entry, thing.category.id, before));
    this.#ends.set(thing.id, { first: before?.first ?? entry, last: entry });
  }

  async prepare(): Promise<Write> {
    const writeEntries = await prepareInsert(this.#ctx.em, CustodyEntry, this.#entries.splice(0));
    const tallies = this.#tallies.splice(0);
    return async () => {
      await writeEntries();
      await addTallies(this.#ctx, tallies);
    };
  }

  async write(): Promise<void> {
    if (this.#entries.length === 0) return;
    await this.#ctx.em.flush();
    const write = await this.prepare();
    await write();
    if (this.#turned.length > 0) await tellOfMoves(this.#ctx, this.#turned.splice(0));
  }
}

/** Says which batch the latest step of each was part of. Only for steps of this transaction. */
export async function fileUnder(
  ctx: TenantContext,
  batchId: string,
  things: Thing[],
): Promise<void> {
  const ids = [...(await readEnds(ctx, things)).values()].map(({ last }) => last.id);
  await ctx.em.nativeUpdate(CustodyEntry, { id: ids }, { batchId });
}

/** Takes things out of the figures as if they had never come, for an import that is undone. */
export async function strikeFromBooks(ctx: TenantContext, things: Report[]): Promise<void> {
  const entries = await ctx.em.execute<CustodyEntry[]>(
    `with struck as (delete from custody_entries where report_id = any(?::uuid[]) returning *)
    select ${ENTRY} from struck order by position`,
    [arrayOf(things.map(({ id }) => id))],
  );
  const tallies = things.flatMap((thing) => {
    thing.inStock = false;
    const own = entries.filter(({ reportId }) => reportId === thing.id);
    return own.flatMap((entry, at) => {
      const [first, last] = [own[0], own[at - 1]];
      return talliesOf(entry, thing.category.id, first && last && { first, last });
    });
  });
  await addTallies(ctx, tallies, -1);
}
