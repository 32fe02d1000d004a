import { randomUUID } from 'node:crypto';
import { plainPhoto } from './face-photos.ts';
import {
  makePartners,
  missingChild,
  sendSighting,
  settleAll,
  storePartnerMatch,
} from './partner-steps.ts';
import {
  addOffice,
  foundItem,
  importFile,
  logAt,
  lostItem,
  lostPerson,
  PASSWORD,
  type PeopledTenant,
  samplePortrait,
  sendTo,
  type TestPortal,
} from './portal.ts';
import { foundPerson } from './report-samples.ts';
import { TestTenant } from './test-tenant.ts';

// What the isolation test runs on. It fails for a table or a job that is missing here.

/** A webhook's waiting message, by tenant. */
const deliveries = new Map<string, { endpointId: string; messageId: string }>();

async function fillSettings(portal: TestPortal, tenant: PeopledTenant): Promise<void> {
  const { admin } = tenant;
  await admin.put('/tenant/domain', { domain: `lost.${tenant.slug}.example` });
  await admin.post('/invitations', { email: 'clerk@example.org', role: 'staff' });
  await admin.put('/tenant/plugins/thank-you', { enabled: true, settings: { line: 'Thanks' } });
  for (const insert of [
    `text_budgets (daily_budget) values (10)`,
    `texts (id, purpose, phone, language, reference, matters, state, detail, segments, created_at)
      values (gen_random_uuid(), 'test', '+250788123456', 'en', '', false, 'waiting', '', 0, now())`,
    `loose_brand_files (id, expires_at) values (gen_random_uuid(), 'infinity')`,
    `sign_on_providers (id, issuer, client_id, client_secret, domains)
      values (gen_random_uuid(), '', '', '', '[]')`,
    `sign_on_identities (id, issuer, subject, user_id)
      select gen_random_uuid(), '', '', id from users limit 1`,
  ]) {
    await portal.sql(tenant, `insert into ${insert}`);
  }

  const url = `http://127.0.0.1:${portal.port}/healthz`;
  const endpoint = await admin.post('/plugins/webhooks/endpoints', { url, view: 'staff' });
  const message = await admin.post(`/plugins/webhooks/endpoints/${endpoint.body.id}/tests`);
  deliveries.set(tenant.id, { endpointId: endpoint.body.id, messageId: message.body.id });
}

async function fillStock({ admin, staff }: PeopledTenant): Promise<void> {
  const office = await addOffice(admin);
  await sendTo(staff, await addOffice(admin), [await logAt(staff, office)]);
  const reportIds = [(await logAt(staff, office)).id];
  await staff.post('/stocktakes', { officeId: office.id, reportIds });
  await staff.post('/disposals', { destination: 'charity', reportIds });
}

/** With a third portal, since the two must stay strangers. */
async function fillTracing(
  portal: TestPortal,
  tenant: PeopledTenant,
  ally: TestTenant,
): Promise<void> {
  const { staff, user } = tenant;
  await makePartners(tenant, ally);
  const lost = await staff.postReport(missingChild());
  await user.put('/me/alert-areas', { places: [['Rwanda']] });
  await staff.post(`/reports/${lost.id}/alert`, {});
  await sendSighting(user, lost, {}, await plainPhoto());
  const found = await ally.admin.postReport(foundPerson());
  await settleAll(tenant, ally);
  const id = await storePartnerMatch(portal, [
    [tenant, await staff.postReport(lostPerson())],
    [ally, found],
  ]);
  await ally.admin.post(`/partner-matches/${id}/referrals`, { fields: ['place'] });
}

/** Gives both tenants a row in every table. Stops the worker, since some rows only wait for it. */
export async function fillEveryTable(portal: TestPortal): Promise<void> {
  const ally = await TestTenant.create(portal, 'ally');
  for (const tenant of [portal.acme, portal.globex]) {
    await tenant.user.postReport(lostPerson(), [await samplePortrait(0)]);
    await tenant.visitor.post('/password-resets', { email: tenant.user.email, password: PASSWORD });
    await tenant.visitor.post('/messages', { name: 'A', email: 'a@example.org', text: 'Hello' });
    const [news] = (await tenant.staff.get('/notifications')).body.items;
    await tenant.staff.post(`/notifications/${news.id}/read`);
    await tenant.admin.put('/places', { parent: [], names: ['Depot'] });
    const { id } = await tenant.user.postReport(foundItem());
    await tenant.visitor.post(`/reports/${id}/flags`, { reason: 'wrong' });
    const lost = await tenant.admin.postReport(lostItem());
    await tenant.staff.post('/matches', { lostId: lost.id, foundId: id });
    await tenant.staff.post(`/reports/${id}/handover`, { receiverName: 'A', identityCheck: 'ID' });
    await tenant.admin.post('/api-keys', { name: 'Kiosk', scopes: ['reports:read'] });
    await tenant.user.post('/saved-searches', { filters: { category: 'item' } });
    const walkIn = await tenant.admin.postReport(lostItem({ contact: { phone: '0788123456' } }));
    const kept = await tenant.admin.postReport(foundItem());
    await tenant.staff.post('/matches', { lostId: walkIn.id, foundId: kept.id });
    await tenant.admin.postReport(lostItem());
    await importFile(
      tenant,
      'person_record_id,full_name,source_date\na/1,Ana,2026-01-01\na/2,Bo,soon',
      { category: 'person', format: 'pfif' },
    );
    await tenant.admin.delete(`/reports/${(await tenant.admin.postReport(lostPerson())).id}`);
    await tenant.user.patch('/me/alerts', { topic: 'claims', mail: false });
    await fillStock(tenant);
    await fillTracing(portal, tenant, ally);
    await tenant.settle();
  }
  await portal.stopWorker();
  for (const tenant of [portal.acme, portal.globex]) {
    const { id } = await tenant.user.postReport(lostPerson(), [await samplePortrait(1)]);
    await tenant.visitor.post(`/reports/${id}/tips`, { text: 'I saw her' });
    await portal.sql(tenant, `insert into loose_photos (id, expires_at) values (?, 'infinity')`, [
      randomUUID(),
    ]);
    await fillSettings(portal, tenant);
  }
}

/** A payload for every job, by the job's name, with the ids of this tenant's rows. */
export async function jobsOnRecordsOf(
  portal: TestPortal,
  tenant: PeopledTenant,
): Promise<{ payloads: Record<string, unknown>; reportId: string }> {
  async function theirs(table: string): Promise<string> {
    const [row] = await portal.sql<{ id: string }>(tenant, `select id from ${table} order by id`);
    if (!row) throw new Error(`The table ${table} has no row`);
    return row.id;
  }

  const report = { reportId: await theirs('reports') };
  const change = { ...report, id: randomUUID(), at: new Date().toISOString(), fields: [] };
  const delivery = deliveries.get(tenant.id);
  const payloads: Record<string, unknown> = {
    'mail-code': { pendingCodeId: await theirs('pending_codes') },
    'mail-news': { id: await theirs('unsent_mails') },
    'send-text': { id: await theirs('texts') },
    'delete-photo': { id: await theirs('loose_photos') },
    'sync-report-vectors': report,
    'match-report': report,
    'match-partners': { reportIds: [report.reportId], inBulk: false, partnerId: tenant.id },
    'match-old-reports': { partnerId: tenant.id },
    'follow-partner': { id: await theirs('partner_matches'), partnerId: tenant.id },
    'compare-sighting': { id: await theirs('sightings') },
    'tell-subscribers': { ...report, alertId: await theirs('public_alerts'), ended: false },
    'face-search/partner-search': { id: randomUUID() },
    'backfill-match-keys': { categoryId: await theirs('categories') },
    'clear-vector-space': { id: await theirs('vector_spaces'), dimensions: 128 },
    'refill-vector-space': { id: await theirs('vector_spaces'), dimensions: 128 },
    'alert-saved-searches': report,
    'reindex-category': { categoryId: await theirs('categories') },
    'face-search/search': { id: randomUUID() },
    'face-search/backfill': { model: 'dlib-resnet', cursor: report.reportId },
    'face-search/index-report': report,
    'face-search/retry-hub': {},
    'face-search/chore': {},
    'document-scan/scan': { id: randomUUID() },
    'item-search/search': { id: randomUUID() },
    'item-search/suggest': { id: randomUUID() },
    'item-search/backfill': { cursor: report.reportId },
    'item-search/index-report': report,
    'run-import': { id: await theirs('imports') },
    'key-import': { id: await theirs('imports') },
    'announce-import': { id: await theirs('imports') },
    'undo-import': { id: await theirs('imports') },
    'forget-traces': { reportIds: [report.reportId], userId: await theirs('users') },
    'mail-invitation': { id: await theirs('invitations') },
    'mail-two-step-change': { userId: await theirs('users'), change: 'reset' },
    'mail-admin': { userId: await theirs('users'), notice: 'keys-stopped' },
    'delete-brand-file': { id: await theirs('loose_brand_files') },
    'delete-tenant': {},
    'webhooks/deliver': { ...delivery, number: 1 },
    'webhooks/replay-failures': delivery,
    'webhooks/recheck-endpoint': delivery,
    'webhooks/recheck-report': { ...delivery, ...change, isBack: false },
    'thank-you/count-return': report,
  };
  for (const { id, events = {} } of portal.platform.plugins) {
    for (const event of Object.keys(events)) payloads[`${id}/${event}`] = change;
    for (const hook of ['onEnable', 'onWorkerStart', 'onCategoryChange', 'onViewChange'])
      payloads[`${id}/${hook}`] = {};
  }
  return { payloads, ...report };
}
