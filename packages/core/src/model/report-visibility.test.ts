import { AUDIENCES, statusSchema } from '@reunion/contracts';
import { lostItem, MAIL_ONLY, startPortal, type TestPortal } from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { SYSTEM, UNNAMED, systemScope, transaction, VISITOR } from '../platform/context.ts';
import { Category } from './category.entity.ts';
import { REPORT_PARTS } from './find-reports.ts';
import { findTenants } from './find-tenants.ts';
import { canSee, visibilityCondition, visibleTo } from './report-visibility.ts';
import { Report } from './report.entity.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY, plugins: [] });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

it('is one rule: code, SQL and the ORM agree for every role, status, audience and category state', async () => {
  const stranger = await acme.signUp();
  const { id: seed } = await acme.user.postReport(lostItem());
  await portal.sql(acme, `update categories set enabled = false where key = 'document'`);
  await portal.sql(
    acme,
    `insert into reports select (jsonb_populate_record(r, jsonb_build_object(
       'id', gen_random_uuid(), 'reference', gen_random_uuid(), 'status', s.status, 'audience', a.audience,
       'outcome', case s.status when 'resolved' then 'returned' end, 'category_id', c.id,
       'listed_until', l.until, 'deleted_at', d.at, 'reporter_id', o.id))).*
     from reports r, unnest(array[?]) s(status), unnest(array[?]) a(audience), categories c,
       (values (null), (now() - interval '1 day'), (now() + interval '1 day')) l(until),
       (values (null), (now())) d(at), (values (null), (?::uuid)) o(id)
     where r.id = ? and c.key in ('item', 'document')`,
    [statusSchema.options, AUDIENCES, acme.user.id, seed],
  );

  await portal.sql(
    acme,
    `update reports set restricted_to = array[?::uuid] where audience = 'staff' and status = 'open'`,
    [acme.staff.id],
  );
  const [tenant] = await findTenants(portal.platform, { slug: 'acme' });
  const counts = await transaction(systemScope(portal.platform, tenant), async ({ em }) => {
    const reports = await em.findAll(Report, { populate: REPORT_PARTS, strategy: 'select-in' });
    const categories = await em.findAll(Category);
    const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id).toSorted();
    const seen = [];
    for (const viewer of [
      VISITOR,
      { role: 'user', userId: stranger.id },
      { role: 'user', userId: acme.user.id },
      { role: 'staff', userId: acme.staff.id },
      { role: 'admin', userId: stranger.id },
      SYSTEM,
      UNNAMED,
      { role: 'staff', userId: acme.staff.id, unnamed: true },
    ] as const) {
      const byCode = idsOf(reports.filter((report) => canSee(viewer, report)));
      const { text, params } = visibilityCondition(viewer, categories);
      expect(idsOf(await em.execute(`select id from reports where ${text}`, params))).toEqual(
        byCode,
      );
      expect(idsOf(await em.find(Report, visibleTo(viewer)))).toEqual(byCode);
      seen.push(byCode.length);
    }
    return seen;
  });

  // Of 360 combinations and the seed, 180 are deleted. An audience sees 3 open and 1 still listed, of 2 reporters.
  // The 12 that are open for staff are restricted to one of them.
  expect(counts).toEqual([9, 17, 99, 181, 169, 181, 169, 169]);
});
