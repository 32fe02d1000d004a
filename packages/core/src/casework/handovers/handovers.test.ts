import {
  type ApiClient,
  bodyOf,
  BY_ID,
  GUARDIAN,
  foundDocument,
  foundItem,
  foundPerson,
  lostItem,
  lostPerson,
  mailsTo,
  plainPhoto,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const SHELTER = ['Rwanda', 'Northern', 'Musanze', 'Muhoza'];

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: { ...MAIL_ONLY, RATE_LIMITS: 'on' } });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const items = async (client: ApiClient, path: string) => (await client.get(path)).body.items;
const kinds = async (client: ApiClient, path: string) =>
  (await items(client, path)).map(({ kind }: { kind: string }) => kind);
const standing = async (...ids: string[]) => {
  const reports = await Promise.all(ids.map((id) => acme.staff.get(`/reports/${id}`)));
  return reports.map(({ body }) => body.outcome ?? body.status);
};
const pair = (lostId: string, foundId: string, more = {}) =>
  acme.staff.post('/matches', { lostId, foundId, ...more });

/** Runs every lane for this test, without the work that earlier tests left. */
async function withMatching() {
  await portal.sql(acme, `delete from outbox where lane <> 'mail'`);
  await portal.startWorker({ WORKER_LANES: '' });
  onTestFinished(() => portal.startWorker());
}

async function approvedClaim(finder: ApiClient, owner: ApiClient) {
  const [lost, found] = [await owner.postReport(lostItem()), await finder.postReport(foundItem())];
  const claim = { proof: 'A blue ribbon on the handle', lostReportId: lost.id };
  const path = `/conversations/${bodyOf(await owner.post(`/reports/${found.id}/claims`, claim)).id}`;
  bodyOf(await finder.post(`${path}/decision`, { approve: true }));
  const handOver = (client: ApiClient, code: string) =>
    client.post(`/reports/${found.id}/handover`, { ...BY_ID, code });
  return { lost, found, path, handOver, code: String((await owner.get(path)).body.pickUpCode) };
}

async function people(family: ApiClient, lostAge?: number, foundAge?: number) {
  const lost = lostPerson({ properties: { firstName: 'Aline', age: lostAge } });
  const found = foundPerson({
    properties: { age: foundAge },
    place: SHELTER,
    comment: 'At the shelter',
  });
  return [await family.postReport(lost, [await plainPhoto()]), await acme.staff.postReport(found)];
}

describe('a thing', () => {
  it('is handed over against its code, once, which closes both reports and counts as one return', async () => {
    const returned = async () => (await acme.staff.get('/statistics')).body;
    const before = await returned();
    const { lost, found, path, handOver, code } = await approvedClaim(acme.staff, acme.user);

    expect((await handOver(acme.staff, '')).body.errors.code.code).toBe('required');
    expect((await handOver(acme.staff, `${code}0`)).body.errors.code.code).toBe(
      'pick_up_code_wrong',
    );
    const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
    const answers = await Promise.all([handOver(acme.staff, spaced), handOver(acme.admin, code)]);

    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
    expect(await standing(lost.id, found.id)).toEqual(['returned', 'returned']);
    expect((await acme.staff.get(`/reports/${found.id}/handover`)).body).toMatchObject({
      canHandOver: false,
      receipt: { receiverName: 'Keza', againstCode: true, lostReference: lost.reference },
    });
    expect((await acme.user.get(path)).body).toMatchObject({
      state: 'collected',
      pickUpCode: null,
    });
    const after = await returned();
    expect(after.totals.returned - before.totals.returned).toBe(1);
    expect(after.days.at(-1).returned - before.days.at(-1).returned).toBe(1);
  });

  it('has a code that cannot be guessed at leisure, and wrong tries are on record', async () => {
    const { found, handOver, code } = await approvedClaim(acme.staff, acme.user);
    for (let tries = 0; tries < 5; tries++) await handOver(acme.staff, '0');

    expect((await handOver(acme.staff, code)).status).toBe(429);
    const inCapitals = `/reports/${found.id.toUpperCase()}/handover`;
    expect((await acme.staff.post(inCapitals, { ...BY_ID, code })).status).toBe(429);
    const refusals = `select 1 from audit_entries where action = 'pick-up-code-refused' and subject_id = ?`;
    expect(await portal.sql(acme, refusals, [found.id])).toHaveLength(5);

    // The form still holds the last wrong code.
    const byIdentity = { ...BY_ID, code: '0', codeLost: true };
    expect((await acme.staff.post(`/reports/${found.id}/handover`, byIdentity)).status).toBe(201);
  });

  it('can be handed over by the finder who keeps it', async () => {
    const [finder, owner] = [await acme.signUp(), await acme.signUp()];
    const { lost, found, handOver, code } = await approvedClaim(finder, owner);

    expect((await handOver(finder, code)).status).toBe(201);
    expect(await standing(lost.id, found.id)).toEqual(['returned', 'returned']);
    expect((await kinds(owner, '/notifications'))[0]).toBe('report-resolved');
  });

  it('loses its code and its pair when the approval is taken back', async () => {
    const { lost, found, path, handOver } = await approvedClaim(acme.staff, acme.user);
    await acme.staff.post(`${path}/decision`, { approve: false });

    expect((await acme.user.get(path)).body.pickUpCode).toBeNull();
    expect((await handOver(acme.staff, '')).body.againstCode).toBe(false);
    expect(await standing(lost.id, found.id)).toEqual(['open', 'returned']);
  });

  it('goes without the code only if staff record that it was lost', async () => {
    const { found } = await approvedClaim(acme.user, await acme.signUp());
    const handOver = (client: ApiClient) =>
      client.post(`/reports/${found.id}/handover`, { ...BY_ID, codeLost: true });

    expect((await handOver(acme.user)).status).toBe(422);
    expect((await handOver(acme.staff)).body).toMatchObject({ ...BY_ID, againstCode: false });
  });

  it('that its finder closes without the code leaves the owner’s report open, and ends the claim', async () => {
    const owner = await acme.signUp();
    const { lost, found, path } = await approvedClaim(acme.user, owner);
    await acme.user.patch(`/reports/${found.id}`, { status: 'resolved' });
    await acme.user.patch(`/reports/${found.id}`, { status: 'open' });

    expect(await standing(lost.id)).toEqual(['open']);
    expect((await owner.get(path)).body).toMatchObject({ state: 'closed', pickUpCode: null });
    expect(await kinds(owner, '/notifications')).toContain('claim-ended');
  });

  it('cannot be reopened or deleted by its finder once staff have it', async () => {
    const [kept, gone] = [
      await acme.user.postReport(foundItem()),
      await acme.user.postReport(foundItem()),
    ];
    await acme.staff.patch(`/reports/${kept.id}`, { keptAt: 'Safe' });
    await acme.staff.post(`/reports/${gone.id}/handover`, BY_ID);

    for (const path of [`/reports/${kept.id}`, `/reports/${gone.id}`]) {
      expect((await acme.user.patch(path, { status: 'open' })).body.code).toBe('taken_over');
      expect((await acme.user.delete(path)).body.code).toBe('taken_over');
    }
  });

  it('keeps its outcome and its receipt when a complaint takes it out of view', async () => {
    const path = `/reports/${(await acme.staff.postReport(foundItem())).id}`;
    await acme.staff.post(`${path}/handover`, BY_ID);
    await acme.visitor.post(`${path}/flags`, { reason: 'privacy' });
    const [flag] = await items(acme.staff, '/flags');
    await acme.staff.post(`/flags/${flag.id}/close`, { hideReport: true });

    expect((await acme.visitor.get(path)).status).toBe(404);
    expect((await acme.staff.get(path)).body.outcome).toBe('returned');
    expect((await acme.staff.get(`${path}/handover`)).body.receipt).toMatchObject(BY_ID);
  });

  it('goes to a walk-in only with a record of who they are', async () => {
    const { id } = await acme.staff.postReport(foundItem());
    const { body } = await acme.staff.post(`/reports/${id}/handover`, { receiverName: 'Keza' });

    expect(Object.keys(body.errors)).toEqual(['identityCheck']);
  });
});

describe('a confirmed pair', () => {
  it.each([
    ['returned', 'returned'],
    ['withdrawn', 'open'],
    ['disposed', 'open'],
  ])('whose found report ends as %s leaves the lost one %s', async (outcome, expected) => {
    const [lost, found] = [
      await acme.user.postReport(lostItem()),
      await acme.staff.postReport(foundItem()),
    ];
    await pair(lost.id, found.id);
    await acme.staff.patch(`/reports/${found.id}`, { status: 'resolved', outcome });

    expect(await standing(lost.id, found.id)).toEqual([expected, outcome]);
  });

  it('does not let an owner close what is still on the shelf', async () => {
    const { lost, found } = await approvedClaim(acme.staff, acme.user);
    await acme.user.patch(`/reports/${lost.id}`, { status: 'resolved' });

    expect(await standing(lost.id, found.id)).toEqual(['returned', 'open']);
  });

  it('can be taken back, which the family is told, but not from under an approved claim', async () => {
    const family = await acme.signUp();
    const [lost, found] = await people(family, 31, 31);
    await acme.staff.post(`/matches/${(await pair(lost.id, found.id)).body.id}/reject`);
    const claimed = await approvedClaim(acme.staff, acme.user);
    const [{ id }] = await items(acme.staff, `/reports/${claimed.lost.id}/matches`);

    expect(await kinds(family, '/notifications')).toEqual(['match-withdrawn', 'match-confirmed']);
    expect((await acme.staff.post(`/matches/${id}/reject`)).body.code).toBe('claim_approved');
  });

  it('keeps its reports’ other suggestions off the desk only while it stands', async () => {
    const card = {
      properties: {
        nameOnDocument: 'Twagirayezu Protais',
        documentNumber: 'PC4410923',
        documentType: 'Passport',
      },
    };
    await withMatching();
    const lost = await acme.staff.postReport(foundDocument({ ...card, direction: 'lost' }));
    const [first, second] = [
      await acme.staff.postReport(foundDocument(card)),
      await acme.staff.postReport(foundDocument(card)),
    ];
    await acme.settle();
    const onDesk = () => items(acme.staff, '/matches?subject=document');

    await pair(lost.id, first.id);
    expect(await onDesk()).toEqual([]);
    await acme.staff.patch(`/reports/${first.id}`, { status: 'resolved', outcome: 'withdrawn' });
    expect(await onDesk()).toMatchObject([{ found: { id: second.id } }]);
  });

  it('is one lost and one found report of a kind, and neither has another', async () => {
    const [lost, rival] = [
      await acme.staff.postReport(lostItem()),
      await acme.staff.postReport(lostItem()),
    ];
    const [found, person] = [
      await acme.staff.postReport(foundItem()),
      await acme.staff.postReport(foundPerson()),
    ];
    const refusal = async (lostId: string, foundId: string) =>
      (await pair(lostId, foundId)).body.code;

    expect([await refusal(lost.id, rival.id), await refusal(lost.id, person.id)]).toEqual([
      'not_a_pair',
      'not_a_pair',
    ]);
    await pair(lost.id, found.id);
    expect(await refusal(rival.id, found.id)).toBe('already_paired');
    await acme.staff.patch(`/reports/${lost.id}`, { status: 'resolved', outcome: 'withdrawn' });
    expect((await pair(rival.id, found.id)).body.state).toBe('confirmed');
  });
});

describe('a child', () => {
  it.each([
    [9, undefined],
    [30, 12],
    [undefined, undefined],
    [19, undefined],
  ])(
    '(aged %s when lost, %s when found) is handed over only with the guardian check',
    async (lostAge, foundAge) => {
      const [lost, found] = await people(acme.user, lostAge, foundAge);
      await pair(lost.id, found.id);
      const handOver = (more = {}) =>
        acme.staff.post(`/reports/${found.id}/handover`, { ...BY_ID, ...more });

      expect(Object.keys((await handOver()).body.errors)).toContain('guardianCheck.evidence');
      expect((await handOver({ guardianCheck: GUARDIAN })).body.guardianCheck).toEqual(GUARDIAN);
      expect(await standing(lost.id, found.id)).toEqual(['reunited', 'reunited']);
    },
  );

  it('cannot be closed round that check, cannot decline contact, and stays unpublished to the family', async () => {
    const [lost, found] = await people(acme.user, 9);
    expect((await pair(lost.id, found.id, { declinesContact: true })).body.code).toBe(
      'adults_only',
    );
    await pair(lost.id, found.id);

    for (const { id } of [lost, found]) {
      const { body } = await acme.staff.patch(`/reports/${id}`, { status: 'resolved' });
      expect(body.code).toBe('guardian_check_required');
    }
    expect(await standing(lost.id, found.id)).toEqual(['open', 'open']);
    expect(await items(acme.user, `/reports/${lost.id}/matches`)).toMatchObject([
      { state: 'confirmed', report: null },
    ]);
  });
});

it('still asks for the guardian check after a family has closed their child’s report', async () => {
  const [lost, found] = await people(acme.user, 6);
  await pair(lost.id, found.id);
  const close = (client: ApiClient, id: string, more = {}) =>
    client.patch(`/reports/${id}`, { status: 'resolved', ...more });

  expect((await close(acme.user, lost.id, { outcome: 'declines-contact' })).status).toBe(422);
  expect((await close(acme.user, lost.id)).status).toBe(200);
  expect((await close(acme.staff, found.id)).body.code).toBe('guardian_check_required');
});

describe('an adult who declines contact', () => {
  it.each(['at once', 'after the match was confirmed'])(
    '%s is located, and the reporter learns no more',
    async (when) => {
      const family = await acme.signUp();
      await withMatching();
      const [lost, found] = await people(family, 31, 31);
      await pair(lost.id, found.id, { declinesContact: when === 'at once' });
      await acme.staff.patch(`/reports/${found.id}`, {
        status: 'resolved',
        outcome: 'declines-contact',
      });
      await acme.settle();

      const own = `/reports/${lost.id}`;
      const paths = [
        own,
        `${own}/matches`,
        `${own}/timeline`,
        `${own}/handover`,
        '/me/matches',
        '/notifications',
        '/me/conversations',
      ];
      const answers = await Promise.all(paths.map(async (path) => bodyOf(await family.get(path))));
      const mails = await mailsTo(portal.dataDir, family.email);

      expect(answers[0]).toMatchObject({ outcome: 'declines-contact', canChangeStatus: false });
      expect(mails.at(-1)?.subject).toContain('asks not to be contacted');
      const traces = [found.id, found.reference, 'Musanze', 'Northern', 'shelter'];
      expect(traces.filter((trace) => JSON.stringify([answers, mails]).includes(trace))).toEqual(
        [],
      );
      expect((await family.get(`/reports/${found.id}`)).status).toBe(404);
      expect((await acme.visitor.get(own)).status).toBe(404);
    },
  );
});

describe('a merge', () => {
  it('sets the duplicate aside whole, passes the news on, and can be undone', async () => {
    const sister = await acme.signUp();
    const [kept, duplicate] = [
      await acme.user.postReport(lostItem()),
      await sister.postReport(lostItem({ comment: 'Torn' })),
    ];
    const path = `/reports/${duplicate.id}`;
    const merge = () => acme.staff.post(`${path}/merge`, { intoId: kept.id });

    expect((await merge()).body).toMatchObject({ status: 'hidden', mergedIntoId: kept.id });
    expect((await acme.visitor.get(path)).status).toBe(404);
    expect(await items(acme.staff, `/reports/${kept.id}/merged`)).toMatchObject([
      { comment: 'Torn' },
    ]);
    expect((await acme.staff.patch(path, { status: 'open' })).body.code).toBe('report_merged');

    await acme.staff.post(`${path}/unmerge`);
    expect((await sister.get(path)).body).toEqual({
      ...duplicate,
      version: 3,
      updatedAt: expect.any(String),
    });

    await merge();
    await acme.staff.patch(`/reports/${kept.id}`, { status: 'resolved' });
    expect(await standing(duplicate.id)).toEqual(['returned']);
    expect((await kinds(sister, '/notifications')).slice(0, 2)).toEqual([
      'report-resolved',
      'report-merged',
    ]);
  });

  it.each(['resolved', 'hidden', 'deleted'])(
    'is undone when the other reporter has their report %s',
    async (status) => {
      const [kept, duplicate] = [
        await acme.user.postReport(lostItem()),
        await acme.staff.postReport(lostItem()),
      ];
      await acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: kept.id });
      const path = `/reports/${kept.id}`;
      await (status === 'deleted' ? acme.user.delete(path) : acme.user.patch(path, { status }));

      expect((await acme.visitor.get(`/reports/${duplicate.id}`)).body.status).toBe('open');
    },
  );

  it('is refused across directions, and of a report with itself', async () => {
    const [lost, found] = [
      await acme.staff.postReport(lostItem()),
      await acme.staff.postReport(foundItem()),
    ];

    for (const intoId of [lost.id, found.id]) {
      expect((await acme.staff.post(`/reports/${lost.id}/merge`, { intoId })).body.code).toBe(
        'not_mergeable',
      );
    }
  });
});

it('keeps a timeline, of which the reporter sees neither notes nor names nor the shelf', async () => {
  const { id } = await acme.user.postReport(foundItem());
  const path = `/reports/${id}`;
  await acme.user.patch(path, { comment: 'Wet' });
  await acme.staff.patch(path, { keptAt: 'Shelf 4' });
  await acme.staff.post(`${path}/notes`, { text: 'Rang the depot' });
  await acme.staff.post(`${path}/handover`, BY_ID);

  expect(await items(acme.staff, `${path}/timeline`)).toMatchObject([
    { kind: 'resolved', outcome: 'returned' },
    { kind: 'handed-over' },
    { kind: 'note', text: 'Rang the depot', actor: 'Test Person' },
    { kind: 'stored', text: 'Shelf 4' },
    { kind: 'edited' },
    { kind: 'posted' },
  ]);
  expect(await items(acme.user, `${path}/timeline`)).toMatchObject(
    ['resolved', 'handed-over', 'edited', 'posted'].map((kind) => ({
      kind,
      actor: null,
      text: '',
    })),
  );
  expect((await acme.user.get(`${path}/handover`)).body.receipt).toBeNull();
});
