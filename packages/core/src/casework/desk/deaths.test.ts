import {
  type Account,
  BY_ID,
  bodyOf,
  callsAbout,
  dryRun,
  foundPerson,
  givePhone,
  lostItem,
  lostPerson,
  mailsTo,
  plainPhoto,
  reportAs,
  textsTo,
  uniqueName,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ plugins: [], env: { SMS_OUTBOX: 'on' } });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const DECEASED = { status: 'resolved', outcome: 'deceased' };

/** Someone with an address and a number, who has reported a relative. */
async function family() {
  const account = await acme.signUp();
  const phone = await givePhone(portal, acme, account);
  const report = await account.postReport(
    lostPerson({ properties: { ...uniqueName(), age: 40 } }),
    [await plainPhoto()],
  );
  return { account, phone, report };
}

/** All that they can read, or have been sent. */
async function viewOf({
  account,
  phone,
  report: { id },
}: {
  account: Account;
  phone: string;
  report: { id: string };
}) {
  await acme.settle();
  const paths = ['', '/timeline', '/matches', '/outcomes', '/handover'].map(
    (part) => `/reports/${id}${part}`,
  );
  const answers = [];
  for (const path of [...paths, '/reports', '/me/matches', '/notifications', '/public-alerts'])
    answers.push((await account.get(path)).body);
  const withdrawing = await account.post('/dry-runs', { action: 'delete', reportId: id });
  return [
    answers,
    withdrawing.body,
    (await mailsTo(portal.dataDir, account.email)).length,
    await textsTo(portal.dataDir, phone),
  ];
}

async function tell(report: { id: string }, attempt: object = { result: 'reached' }) {
  const [call] = await callsAbout(acme.staff, report);
  return acme.staff.post(`/calls/${call!.id}/attempts`, attempt);
}

const record = ({ id }: { id: string }) => acme.staff.patch(`/reports/${id}`, DECEASED);
const pair = async (lost: { id: string }, found: { id: string }) =>
  bodyOf(await acme.staff.post('/matches', { lostId: lost.id, foundId: found.id }));

describe('a death', () => {
  it('becomes a call, and changes nothing that the family sees until they have been told', async () => {
    const theirs = await family();
    const { account, report } = theirs;
    bodyOf(await acme.staff.post(`/reports/${report.id}/alert`, {}));
    const before = await viewOf(theirs);

    expect((await record(report)).body).toMatchObject({
      status: 'open',
      outcome: null,
      deathUntold: true,
    });
    bodyOf(await record(report));
    expect(await callsAbout(acme.staff, report)).toMatchObject([
      { reason: 'person-deceased', phone: theirs.phone },
    ]);
    bodyOf(await tell(report, { result: 'no-answer' }));
    expect(
      (await tell(report, { result: 'given-up', note: 'Tried' })).body.errors.result.code,
    ).toBe('must_be_told');
    expect(await viewOf(theirs)).toEqual(before);

    bodyOf(await tell(report, { result: 'reached', inPerson: true }));
    const after = await viewOf(theirs);
    expect(await reportAs(account, report)).toMatchObject({ ...DECEASED, canChangeStatus: false });
    expect(after.slice(2)).toEqual(before.slice(2));
    expect((await account.get('/notifications')).body.items).toEqual([]);
    expect((await acme.visitor.get(`/reports/${report.id}`)).status).toBe(404);
    expect((await acme.visitor.get('/public-alerts')).body.items).toEqual([]);
    expect(
      (await acme.staff.get(`/reports/${report.id}/timeline?contacts=true`)).body.items[0].kind,
    ).toBe('told-in-person');
  });

  it('of a matched person closes both reports, once every family that reported them has been told', async () => {
    const [one, other] = [await family(), await family()];
    const found = await acme.staff.postReport(foundPerson());
    bodyOf(await acme.staff.post(`/reports/${other.report.id}/merge`, { intoId: one.report.id }));
    await pair(one.report, found);
    const before = await viewOf(other);

    expect(
      (await dryRun(acme.staff, { action: 'resolve', reportId: found.id, outcome: 'deceased' }))
        .told,
    ).toMatchObject([
      { kind: 'person-deceased', channels: ['call'] },
      { kind: 'person-deceased', channels: ['call'] },
    ]);
    bodyOf(await record(found));
    expect(JSON.stringify((await acme.staff.get('/due-handovers')).body)).not.toContain(found.id);
    expect((await acme.staff.post(`/reports/${found.id}/handover`, BY_ID)).body.code).toBe(
      'death_untold',
    );
    expect((await acme.staff.post(`/reports/${other.report.id}/unmerge`)).body.code).toBe(
      'death_untold',
    );
    bodyOf(await tell(one.report));
    expect(await viewOf(other)).toEqual(before);

    bodyOf(await tell(other.report));
    for (const report of [one.report, other.report, found])
      expect(await reportAs(acme.staff, report)).toMatchObject({ ...DECEASED, deathUntold: false });
  });

  it('of someone unidentified goes on being matched, and its match is shown to no family', async () => {
    const theirs = await family();
    const { properties } = theirs.report;
    const found = await acme.staff.postReport(foundPerson({ properties, condition: 'deceased' }));
    const before = await viewOf(theirs);
    expect((await acme.staff.get(`/reports/${found.id}/matches`)).body.items[0].reportId).toBe(
      theirs.report.id,
    );
    expect((await acme.staff.patch(`/reports/${found.id}`, { audience: 'public' })).body.code).toBe(
      'person_deceased',
    );
    expect((await acme.staff.patch(`/reports/${found.id}`, { status: 'resolved' })).body.code).toBe(
      'person_deceased',
    );

    await pair(theirs.report, found);
    expect(await callsAbout(acme.staff, theirs.report)).toMatchObject([
      { reason: 'person-deceased' },
    ]);
    expect(await viewOf(theirs)).toEqual(before);

    expect((await acme.staff.delete(`/reports/${theirs.report.id}/death`)).status).toBe(204);
    expect(await callsAbout(acme.staff, theirs.report)).toEqual([]);
    expect((await acme.staff.get(`/reports/${found.id}/matches`)).body.items).not.toContainEqual(
      expect.objectContaining({ state: 'confirmed' }),
    );
    expect(await viewOf(theirs)).toEqual(before);
  });

  it('cannot be recorded as a mere condition once a family knows of the match', async () => {
    const [{ report }, found] = [await family(), await acme.staff.postReport(foundPerson())];
    await pair(report, found);

    expect(
      (await acme.staff.patch(`/reports/${found.id}`, { condition: 'deceased' })).body.code,
    ).toBe('record_death_as_outcome');
  });

  it('holds staff back from closing the case another way, and never the family', async () => {
    const { account, report } = await family();
    bodyOf(await record(report));

    for (const changes of [{ status: 'hidden' }, { status: 'resolved', outcome: 'reunited' }])
      expect((await acme.staff.patch(`/reports/${report.id}`, changes)).body.code).toBe(
        'death_untold',
      );
    expect((await acme.staff.delete(`/reports/${report.id}`)).body.code).toBe('death_untold');
    expect((await acme.staff.patch(`/reports/${report.id}`, { audience: 'staff' })).body.code).toBe(
      'death_untold',
    );
    expect(
      (await acme.staff.patch(`/reports/${report.id}/case`, { restrictedTo: [acme.staff.id] })).body
        .code,
    ).toBe('death_untold');
    bodyOf(
      await account.patch(`/reports/${report.id}`, { status: 'resolved', outcome: 'withdrawn' }),
    );
    bodyOf(await tell(report));
    expect(await reportAs(account, report)).toMatchObject(DECEASED);
  });

  it('takes the place of good news that had yet to be told', async () => {
    const lost = await acme.staff.postReport(
      lostPerson({ contact: { name: 'A', phone: '+33612345678' } }),
    );
    const found = await acme.staff.postReport(foundPerson());
    await pair(lost, found);
    bodyOf(await record(found));

    expect(await callsAbout(acme.staff, lost)).toMatchObject([{ reason: 'person-deceased' }]);
  });

  it('that was a mistake is corrected by a call to whoever has been told', async () => {
    const [told, untold, closed] = [await family(), await family(), await family()];
    bodyOf(await acme.staff.post(`/reports/${untold.report.id}/merge`, { intoId: told.report.id }));
    for (const { report } of [told, closed]) {
      bodyOf(await record(report));
      bodyOf(await tell(report));
    }
    bodyOf(await acme.staff.delete(`/reports/${told.report.id}/death`));
    bodyOf(await acme.staff.patch(`/reports/${closed.report.id}`, { status: 'open' }));

    for (const { report } of [told, closed])
      expect(await callsAbout(acme.staff, report)).toMatchObject([{ reason: 'death-corrected' }]);
    expect(await callsAbout(acme.staff, untold.report)).toEqual([]);
  });

  it('can be given up on if the family has no page on which to read of it', async () => {
    const lost = await acme.staff.postReport(lostPerson());
    bodyOf(await record(lost));
    bodyOf(await tell(lost, { result: 'given-up', note: 'No relative is known' }));

    expect(await reportAs(acme.staff, lost)).toMatchObject(DECEASED);
  });

  it('closes a found person’s report at once if there is nobody to tell', async () => {
    expect((await record(await acme.staff.postReport(foundPerson()))).body).toMatchObject(DECEASED);
  });
});

it('closes a transferred person’s report, and does not tell the family that the match was wrong', async () => {
  const [{ account, report }, found] = [await family(), await acme.staff.postReport(foundPerson())];
  await pair(report, found);
  const moved = { status: 'resolved', outcome: 'transferred', facility: 'The district hospital' };

  expect((await acme.staff.patch(`/reports/${found.id}`, moved)).body).toMatchObject(moved);
  expect((await account.get('/notifications')).body.items[0].kind).toBe('match-closed');
  expect((await reportAs(account, report)).status).toBe('open');
});

it.each(['deceased', 'transferred'])(
  'leaves the outcome %s to staff, and to people',
  async (outcome) => {
    const [{ account, report }, thing] = [await family(), await acme.staff.postReport(lostItem())];
    const changes = { status: 'resolved', outcome };

    expect((await account.patch(`/reports/${report.id}`, changes)).body.errors.outcome.code).toBe(
      'staff_only',
    );
    expect((await acme.staff.patch(`/reports/${thing.id}`, changes)).body.errors.outcome.code).toBe(
      'people_only',
    );
    expect((await account.get(`/reports/${report.id}/outcomes`)).body.outcomes).not.toContain(
      outcome,
    );
    expect((await acme.staff.get(`/reports/${report.id}/outcomes`)).body.outcomes).toContain(
      outcome,
    );
  },
);
