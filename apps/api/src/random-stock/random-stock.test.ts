import { todayIn } from '@reunion/contracts';
import {
  addOffice,
  bodyOf,
  custodyOf,
  idsOf,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { keepHouse } from '../../../../packages/core/src/data/housekeeping/housekeeping.ts';
import { clock, DAY } from '../../../../packages/core/src/platform/clock.ts';
import { type Choose, type Depots, MOVES } from './moves.ts';
import { readRows, Shelves } from './shelves.ts';

/** `PROPERTY_RUNS=50` and another `PROPERTY_SEED` look further than CI has time to. */
const { PROPERTY_RUNS = 3, PROPERTY_SEED = 1 } = process.env;
const OFTEN = [
  'log',
  'log',
  'log',
  'findInside',
  'send',
  'send',
  'receive',
  'receive',
  'reopen',
  'wait',
  'wait',
];
const IN = ['received', 'transferredIn', 'reinstated'];
const OUT = ['returned', 'disposed', 'transferredOut', 'removed'];

const dice = fc.noBias(fc.array(fc.nat(1000), { minLength: 3, maxLength: 3 }));
const story = fc.tuple(
  fc.array(fc.tuple(fc.constant('log'), dice), { minLength: 6, maxLength: 6 }),
  fc.array(fc.tuple(fc.noBias(fc.constantFrom(...Object.keys(MOVES), ...OFTEN)), dice), {
    minLength: 70,
    maxLength: 70,
  }),
);

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
  await portal.sql(portal.acme, `update sessions set expires_at = now() + interval '900 years'`);
});
afterAll(() => portal.stop());

/** How much of each movement the stories had. */
const moved = Object.fromEntries([...IN, ...OUT].map((name) => [name, 0]));

async function booksBalance({ tenant, officeIds }: Depots, shelves: Shelves) {
  const [from] = shelves.closing.keys();
  for (const officeId of [...officeIds, null]) {
    const { months } = bodyOf(
      await tenant.staff.get(`/figures?from=${from}&office=${officeId ?? 'none'}`),
    );
    let opening = 0;
    for (const line of months) {
      const sum = (names: string[]) => names.reduce((total, name) => total + line[name], 0);
      const closing = shelves.closing.get(line.month)?.get(officeId) ?? 0;
      const left = (outcome: string) =>
        shelves.departures.get(`${line.month} ${officeId} ${outcome}`) ?? 0;

      expect(opening + sum(IN), `the balance of ${line.month}`).toBe(sum(OUT) + closing);
      expect(line).toMatchObject({
        opening,
        closing,
        returned: left('returned'),
        disposed: left('disposed'),
      });
      expect(line.returnRate ?? 0).toSatisfy((rate: number) => rate >= 0 && rate <= 1);
      for (const name of Object.keys(moved)) moved[name] += line[name];
      opening = closing;
    }
    const listed = await tenant.staff.listReports(`inStock=true&office=${officeId ?? 'none'}`);
    expect(idsOf(listed).toReversed()).toEqual(
      idsOf(shelves.held.filter((row) => row.officeId === officeId)),
    );
  }
}

async function recordsAreUnbroken({ tenant }: Depots, { held }: Shelves) {
  for (const row of held) {
    const entries = await custodyOf(tenant.staff, row);
    expect(entries[0]?.step).toBe('received');
    expect(entries.map(({ fromOfficeId }) => fromOfficeId).slice(1)).toEqual(
      entries.map(({ officeId }) => officeId).slice(0, -1),
    );
    expect(entries.at(-1)).toMatchObject({ officeId: row.officeId, shelf: row.keptAt });
  }
}

function contentsAreWithTheirBags({ held }: Shelves) {
  for (const { containerId, officeId, keptAt, transferId } of held.filter((row) => row.containerId))
    expect(held.find(({ id }) => id === containerId)).toMatchObject({
      officeId,
      keptAt,
      transferId,
    });
}

it(
  'balances the books of every office and month, whatever clerks, finders and the clock do',
  { timeout: Number(PROPERTY_RUNS) * 90_000 },
  async () => {
    let now = Date.now();
    vi.spyOn(clock, 'now').mockImplementation(() => new Date(now));
    const tenant = portal.acme;
    const officeIds = idsOf([
      await addOffice(tenant.admin),
      await addOffice(tenant.admin),
      await addOffice(tenant.admin),
    ]);

    const holds = fc.asyncProperty(story, async (acts) => {
      for (const table of ['outbox', 'reports', 'stock_tallies'])
        await portal.sql(tenant, `delete from ${table}`);
      const shelves = new Shelves();
      const depots: Depots = {
        tenant,
        officeIds,
        rows: [],
        get today() {
          return todayIn('Africa/Kigali', clock.now());
        },
        async passDays(days) {
          now += days * DAY;
          await keepHouse(portal.platform);
        },
      };

      for (const [name, rolls] of acts.flat()) {
        const left = [...rolls];
        const choose: Choose = (options) => options[(left.pop() ?? 0) % options.length];
        const answer = await MOVES[name](depots, choose);
        expect(answer?.status ?? 200, `the status of ${name}`).toBeLessThan(500);
        depots.rows = await readRows(portal, tenant);
        shelves.walkRound(depots.today.slice(0, 7), depots.rows);
        contentsAreWithTheirBags(shelves);
      }
      await booksBalance(depots, shelves);
      await recordsAreUnbroken(depots, shelves);
    });
    await fc.assert(holds, {
      seed: Number(PROPERTY_SEED),
      numRuns: Number(PROPERTY_RUNS),
      endOnFailure: true,
    });

    expect(portal.logs.filter((line) => line.includes('Housekeeping failed'))).toEqual([]);
    expect(Object.keys(moved).filter((name) => moved[name] === 0)).toEqual([]);
  },
);
