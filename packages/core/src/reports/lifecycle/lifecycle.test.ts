import {
  type ApiClient,
  bodyOf,
  BY_ID,
  claim,
  dryRun,
  foundItem,
  foundPerson,
  GUARDIAN,
  importFile,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  mailsTo,
  newsFor,
  PASSWORD,
  plainPhoto,
  reportAs,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { keepHouse } from '../../data/housekeeping/housekeeping.ts';
import { clock, DAY } from '../../platform/clock.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY, plugins: [] });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

type Ref = { id: string };
const change = (by: ApiClient, { id }: Ref, changes: object) => by.patch(`/reports/${id}`, changes);
const merge = (duplicate: Ref, kept: Ref) =>
  acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: kept.id });
const pair = async (lost: Ref, found: Ref) =>
  bodyOf(await acme.staff.post('/matches', { lostId: lost.id, foundId: found.id }));
const isPublic = async ({ id }: Ref) => (await acme.visitor.get(`/reports/${id}`)).status === 200;
const foundAged = (age?: number) =>
  acme.staff.postReport(foundPerson({ properties: { age }, comment: 'In a red coat' }));
async function subjectsOfMailsTo({ email }: { email: string }) {
  await portal.mailSent(acme);
  return (await mailsTo(portal.dataDir, email)).map(({ subject }) => subject).join('\n');
}

describe('a found thing with an approved claim and a confirmed match', () => {
  async function awaitingPickUp() {
    const [finder, owner] = [await acme.signUp(), await acme.signUp()];
    const [lost, found] = [
      await owner.postReport(lostItem()),
      await finder.postReport(foundItem()),
    ];
    const path = await claim(owner, found, lost);
    bodyOf(await finder.post(`${path}/decision`, { approve: true }));
    return { finder, owner, lost, found, path };
  }
  type Case = Awaited<ReturnType<typeof awaitingPickUp>>;

  it.each<[string, (c: Case) => Promise<{ status: number }>]>([
    ['its finder hides it', ({ finder, found }) => change(finder, found, { status: 'hidden' })],
    [
      'its finder withdraws it',
      ({ finder, found }) => change(finder, found, { status: 'resolved', outcome: 'withdrawn' }),
    ],
    ['its finder deletes it', ({ finder, found }) => finder.delete(`/reports/${found.id}`)],
    ['staff let it expire', ({ found }) => change(acme.staff, found, { status: 'expired' })],
    ['staff delete it', ({ found }) => acme.staff.delete(`/reports/${found.id}`)],
  ])('tells the claimant, whose link still opens, when %s', async (_, end) => {
    const made = await awaitingPickUp();
    const { owner, lost, path } = made;
    expect((await end(made)).status).toBeLessThan(300);

    expect(bodyOf(await owner.get(path))).toMatchObject({ state: 'closed', pickUpCode: null });
    expect((await newsFor(owner)).slice(0, 2)).toEqual(['match-withdrawn', 'claim-ended']);
    expect(await subjectsOfMailsTo(owner)).toContain('claim has ended');
    expect(bodyOf(await owner.get(`/reports/${lost.id}/matches`)).items).toEqual([]);
  });

  it.each<[string, (c: Case) => Promise<{ status: number }>]>([
    [
      'its finder erases their account',
      ({ finder }) => finder.post('/me/erase', { password: PASSWORD }),
    ],
    ['an admin erases it', ({ found }) => acme.admin.post(`/reports/${found.id}/erase`)],
  ])('tells the claimant, by its reference alone, when %s', async (_, erase) => {
    const made = await awaitingPickUp();
    const news = `Your claim has ended, so please do not come to collect: ${made.found.reference}`;
    expect((await erase(made)).status).toBe(204);

    expect(bodyOf(await made.owner.get('/notifications')).items).toContainEqual(
      expect.objectContaining({ message: news, report: null }),
    );
    expect(await newsFor(made.owner)).toContain('match-withdrawn');
    expect(await subjectsOfMailsTo(made.owner)).toContain(news);
  });

  it('warns first, in a dry run that changes nothing and tells a finder no names or channels', async () => {
    const { finder, owner, lost, found, path } = await awaitingPickUp();
    const [before, news] = [await reportAs(acme.staff, found), await newsFor(owner)];
    const intent = { action: 'delete', reportId: found.id };

    expect(await dryRun(acme.staff, intent)).toMatchObject({
      reports: [{ report: { id: found.id }, status: 'deleted', audience: 'staff' }],
      claims: [{ name: 'Test Person', hasPickUpCode: true }],
      matches: [{ lost: { id: lost.id }, state: 'ended' }],
      told: [
        { role: 'claimant', name: 'Test Person', kind: 'claim-ended', channels: ['app', 'mail'] },
        { role: 'owner', kind: 'match-withdrawn' },
        { role: 'finder', kind: 'report-deleted' },
      ],
    });
    for (const own of [intent, { action: 'erase-account', userId: finder.id }]) {
      expect(await dryRun(finder, own)).toMatchObject({
        claims: [{ hasPickUpCode: true }],
        told: [
          { role: 'claimant', name: '', channels: null },
          { role: 'owner', name: '', channels: null },
        ],
      });
    }

    expect(await reportAs(acme.staff, found)).toEqual(before);
    expect(await newsFor(owner)).toEqual(news);
    expect(bodyOf(await owner.get(path)).state).toBe('approved');
    expect(await subjectsOfMailsTo(owner)).not.toContain('claim has ended');
  });

  it('gives no dry run to someone who could not make the decision', async () => {
    const { finder, owner, lost, found } = await awaitingPickUp();
    const refused = [
      [finder, { action: 'erase', reportId: found.id }],
      [acme.staff, { action: 'erase', reportId: found.id }],
      [acme.staff, { action: 'erase-account', userId: finder.id }],
      [finder, { action: 'merge', reportId: found.id, intoId: lost.id }],
      [owner, { action: 'confirm-match', lostId: lost.id, foundId: found.id }],
      [owner, { action: 'uphold-flag', flagId: found.id }],
      [owner, { action: 'delete', reportId: found.id }],
    ] as const;

    for (const [who, intent] of refused)
      expect([intent, (await who.post('/dry-runs', intent)).status]).toEqual([intent, 403]);
  });

  it.each<[string, (c: Case) => Promise<{ status: number }>]>([
    ['withdraws', ({ owner, path }) => owner.post(`${path}/close`)],
    ['erases their account', ({ owner }) => owner.post('/me/erase', { password: PASSWORD })],
    [
      'is rejected by staff after all',
      ({ path }) => acme.staff.post(`${path}/decision`, { approve: false }),
    ],
  ])('tells the finder that nobody is coming when the claimant %s', async (_, leave) => {
    const made = await awaitingPickUp();
    expect((await leave(made)).status).toBeLessThan(300);

    expect(await newsFor(made.finder)).toContain('claim-withdrawn');
  });
});

it('ends a claim and a match that are stored with a hidden report, and tells their owner', async () => {
  const owner = await acme.signUp();
  const [lost, found] = [
    await owner.postReport(lostItem()),
    await acme.staff.postReport(foundItem()),
  ];
  bodyOf(await acme.staff.post(`${await claim(owner, found, lost)}/decision`, { approve: true }));
  await portal.sql(acme, `update reports set status = 'hidden' where id = ?`, [found.id]);

  for (let runs = 0; runs < 2; runs++) await keepHouse(portal.platform);
  expect(await newsFor(owner)).toEqual(['match-withdrawn', 'claim-ended', 'claim-approved']);
});

it('leaves an owner who reopens no confirmed match with what was disposed of, or wrongly handed over', async () => {
  const confirmedOf = async ({ id }: Ref) =>
    bodyOf(await acme.user.get(`/reports/${id}/matches`)).items;
  const lost = await acme.user.postReport(lostItem());
  const [disposed, handedOver] = [
    await acme.staff.postReport(foundItem()),
    await acme.staff.postReport(foundItem()),
  ];
  await pair(lost, disposed);
  bodyOf(await change(acme.user, lost, { status: 'resolved' }));
  bodyOf(await change(acme.staff, disposed, { status: 'resolved', outcome: 'disposed' }));
  bodyOf(await change(acme.user, lost, { status: 'open' }));
  expect(await confirmedOf(lost)).toEqual([]);

  const match = await pair(lost, handedOver);
  bodyOf(await acme.staff.post(`/reports/${handedOver.id}/handover`, BY_ID));
  bodyOf(await change(acme.user, lost, { status: 'open' }));
  bodyOf(await acme.staff.post(`/matches/${match.id}/reject`));
  expect(await confirmedOf(lost)).toEqual([]);
});

it('names a child on the receipt after the family has closed, and then deleted, their report', async () => {
  const lost = await acme.user.postReport(
    lostPerson({ properties: { firstName: 'Aline', age: 6 } }),
    [await plainPhoto()],
  );
  const found = await foundAged(6);
  await pair(lost, found);
  bodyOf(await change(acme.user, lost, { status: 'resolved' }));
  expect(
    bodyOf(await acme.staff.get('/due-handovers?limit=100')).items.map(({ id }: Ref) => id),
  ).toContain(found.id);

  bodyOf(
    await acme.staff.post(`/reports/${found.id}/handover`, { ...BY_ID, guardianCheck: GUARDIAN }),
  );
  bodyOf(await acme.user.delete(`/reports/${lost.id}`));
  expect(bodyOf(await acme.staff.get(`/reports/${found.id}/handover`)).receipt).toMatchObject({
    title: 'Aline',
    lostReference: lost.reference,
  });
  expect((await change(acme.staff, found, { status: 'resolved', comment: 'Well' })).status).toBe(
    200,
  );
});

it('counts as returned only what was', async () => {
  const { staff } = portal.globex;
  const returned = async () => {
    const { totals, days } = bodyOf(await staff.get('/statistics'));
    return [totals.returned, days.at(-1).returned];
  };
  const [lost, found] = [await staff.postReport(lostItem()), await staff.postReport(foundItem())];

  bodyOf(await change(staff, lost, { status: 'resolved', outcome: 'withdrawn' }));
  bodyOf(await change(staff, found, { status: 'resolved', outcome: 'disposed' }));
  expect(await returned()).toEqual([0, 0]);
  bodyOf(await change(staff, found, { outcome: 'returned' }));
  expect(await returned()).toEqual([1, 1]);
});

describe('the guardian check', () => {
  const reunite = async (report: Ref) =>
    (await change(acme.staff, report, { status: 'resolved' })).body.code;

  it('is asked for a found person of unknown age who has no match, so reunited is not offered', async () => {
    const found = await foundAged(undefined);

    expect(await reunite(found)).toBe('guardian_check_required');
    expect(bodyOf(await acme.staff.get(`/reports/${found.id}/outcomes`)).outcomes).toEqual([
      'declines-contact',
      'transferred',
      'deceased',
      'withdrawn',
    ]);
  });

  it('is asked for whoever may be a child by a rough age, who also stays out of public view', async () => {
    const turning18 = clock.now().getUTCFullYear() - 18;
    for (const properties of [
      { age: '15-25' },
      { age: '~18' },
      { age: 19, dateOfBirth: `~${turning18}` },
    ]) {
      const found = await acme.user.postReport(foundPerson({ properties }));
      bodyOf(await change(acme.staff, found, { status: 'open' }));

      expect(await isPublic(found)).toBe(false);
      expect(await reunite(found)).toBe('guardian_check_required');
    }
    const adult = await acme.user.postReport(foundPerson({ properties: { age: '18-25' } }));
    bodyOf(await change(acme.staff, adult, { status: 'open' }));

    expect(await isPublic(adult)).toBe(true);
    expect(await reunite(adult)).toBeUndefined();
  });

  it.each([undefined, 30])(
    'is asked when a child is merged into a report of age %s',
    async (age) => {
      const [child, kept] = [await foundAged(6), await foundAged(age)];
      bodyOf(await merge(child, kept));

      expect(await reunite(kept)).toBe('guardian_check_required');
      expect(bodyOf(await acme.staff.get(`/reports/${kept.id}/outcomes`)).outcomes).toEqual([
        'transferred',
        'deceased',
        'withdrawn',
      ]);
      expect((await acme.staff.post(`/reports/${kept.id}/handover`, BY_ID)).status).toBe(422);
      bodyOf(
        await acme.staff.post(`/reports/${kept.id}/handover`, {
          ...BY_ID,
          guardianCheck: GUARDIAN,
        }),
      );
      expect((await reportAs(acme.staff, child)).outcome).toBe('reunited');
    },
  );

  it('cannot be got round by an edit of another report of the case', async () => {
    const lost = await acme.staff.postReport(lostPerson());
    const [found, duplicate] = [await foundAged(undefined), await foundAged(30)];
    bodyOf(await merge(duplicate, found));
    await pair(lost, found);
    bodyOf(await change(acme.staff, found, { status: 'resolved' }));

    for (const report of [lost, found, duplicate]) {
      expect((await change(acme.staff, report, { properties: { age: 6 } })).body.code).toBe(
        'guardian_check_required',
      );
    }
  });

  it('cannot be got round by a finder who makes an adult of a child', async () => {
    const found = await acme.user.postReport(foundPerson({ properties: { age: 6 } }));
    bodyOf(await change(acme.user, found, { properties: { age: 30 } }));

    expect((await change(acme.user, found, { status: 'resolved' })).body.code).toBe(
      'guardian_check_required',
    );
  });

  it('cannot be got round by giving the age afterwards', async () => {
    const found = await foundAged(30);
    bodyOf(await change(acme.staff, found, { status: 'resolved' }));

    expect((await change(acme.staff, found, { properties: { age: 6 } })).body.code).toBe(
      'guardian_check_required',
    );
  });
});

it('takes a published person out of view when a rough age turns out to be a child’s', async () => {
  const found = await acme.staff.postReport(
    foundPerson({ properties: { age: '15-25' }, audience: 'public' }),
  );
  expect(await isPublic(found)).toBe(true);

  bodyOf(await change(acme.staff, found, { properties: { age: 15 } }));

  expect(await isPublic(found)).toBe(false);
});

it('says before a reunited child is reopened that they will be public, and keeps the named receipt', async () => {
  const lost = await acme.staff.postReport(
    lostPerson({ properties: { firstName: 'Aline', age: 6 } }),
  );
  const found = await foundAged(6);
  await pair(lost, found);
  const receipt = bodyOf(
    await acme.staff.post(`/reports/${found.id}/handover`, { ...BY_ID, guardianCheck: GUARDIAN }),
  );
  expect(receipt.title).toBe('Aline');

  expect((await dryRun(acme.staff, { action: 'reopen', reportId: lost.id })).reports).toMatchObject(
    [{ status: 'open', audience: 'public' }],
  );
  for (const report of [lost, found]) {
    bodyOf(await change(acme.staff, report, { status: 'open' }));
    expect(bodyOf(await acme.staff.get(`/reports/${report.id}/handover`)).receipt).toEqual(receipt);
  }

  bodyOf(
    await acme.staff.post(`/reports/${found.id}/handover`, { ...BY_ID, guardianCheck: GUARDIAN }),
  );
  expect(bodyOf(await acme.staff.get(`/reports/${found.id}/handover`)).earlierReceipts).toEqual([
    receipt,
  ]);
});

describe('a merge', () => {
  it('is refused into a report that fewer people see', async () => {
    const shown = await acme.staff.postReport(foundPerson({ audience: 'public' }));

    for (const kept of [await acme.user.postReport(foundPerson()), await foundAged(45)]) {
      expect((await merge(shown, kept)).body.code).toBe('merge_would_hide');
      expect(await isPublic(shown)).toBe(true);
      bodyOf(await merge(kept, shown));
    }
  });

  it('is undone one step at a time', async () => {
    const [a, b, c] = await Promise.all([1, 2, 3].map(() => acme.staff.postReport(lostItem())));
    const under = async (report: Ref) => (await reportAs(acme.staff, report)).mergedIntoId;
    bodyOf(await merge(a, b));
    bodyOf(await merge(b, c));
    expect([await under(a), await under(b)]).toEqual([c.id, c.id]);

    bodyOf(await acme.staff.post(`/reports/${b.id}/unmerge`));
    expect([await under(a), await under(b)]).toEqual([b.id, null]);

    bodyOf(await merge(b, c));
    bodyOf(await acme.staff.delete(`/reports/${c.id}`));
    expect([await under(a), await under(b)]).toEqual([b.id, null]);
  });

  it('brings the duplicate back for review when staff hide the report that stayed', async () => {
    const [kept, duplicate] = [
      await acme.staff.postReport(lostItem()),
      await acme.user.postReport(lostItem()),
    ];
    bodyOf(await merge(duplicate, kept));
    bodyOf(await change(acme.staff, kept, { status: 'hidden' }));

    expect(await reportAs(acme.user, duplicate)).toMatchObject({
      status: 'pending',
      mergedIntoId: null,
    });
  });

  it('brings back for review a duplicate that is stored under an expired report', async () => {
    const [kept, duplicate] = [
      await acme.staff.postReport(lostItem()),
      await acme.user.postReport(lostItem()),
    ];
    bodyOf(await merge(duplicate, kept));
    await keepHouse(portal.platform);
    expect((await reportAs(acme.user, duplicate)).mergedIntoId).toBe(kept.id);

    await portal.sql(acme, `update reports set status = 'expired' where id = ?`, [kept.id]);
    await keepHouse(portal.platform);
    expect(await reportAs(acme.user, duplicate)).toMatchObject({
      status: 'pending',
      mergedIntoId: null,
    });
  });

  it('leaves a reporter’s own duplicate aside when the report that they hid is deleted', async () => {
    const [kept, twin] = [
      await acme.user.postReport(lostItem()),
      await acme.user.postReport(lostItem()),
    ];
    bodyOf(await merge(twin, kept));
    bodyOf(await change(acme.user, kept, { status: 'hidden' }));
    bodyOf(await acme.staff.delete(`/reports/${kept.id}`));

    expect(await isPublic(twin)).toBe(false);
  });

  it('shows a reporter nothing of someone else’s duplicate in a dry run', async () => {
    const [kept, duplicate] = [
      await acme.user.postReport(lostItem()),
      await (await acme.signUp()).postReport(lostItem()),
    ];
    bodyOf(await merge(duplicate, kept));
    await pair(kept, await acme.staff.postReport(foundItem()));

    expect(await dryRun(acme.user, { action: 'hide', reportId: kept.id })).toMatchObject({
      reports: [{ report: { id: kept.id } }],
      told: [],
    });
  });

  it('does not shield a duplicate from a flag that staff uphold', async () => {
    const [kept, duplicate] = [
      await acme.staff.postReport(lostItem()),
      await acme.user.postReport(lostItem()),
    ];
    await acme.visitor.post(`/reports/${duplicate.id}/flags`, { reason: 'scam' });
    bodyOf(await merge(duplicate, kept));
    const [flag] = bodyOf(await acme.staff.get('/flags')).items;
    bodyOf(await acme.staff.post(`/flags/${flag.id}/close`, { hideReport: true }));

    expect(await reportAs(acme.user, duplicate)).toMatchObject({
      status: 'hidden',
      mergedIntoId: null,
    });
  });

  it('takes the duplicate along when its case is closed, and reopened', async () => {
    const [kept, duplicate] = [
      await acme.staff.postReport(lostItem()),
      await acme.user.postReport(lostItem()),
    ];
    bodyOf(await merge(duplicate, kept));
    bodyOf(await change(acme.staff, kept, { status: 'resolved' }));
    bodyOf(await change(acme.staff, kept, { status: 'open' }));

    expect(await reportAs(acme.user, duplicate)).toMatchObject({
      outcome: null,
      mergedIntoId: kept.id,
    });
    expect((await newsFor(acme.user)).slice(0, 2)).toEqual(['report-reopened', 'report-resolved']);
  });

  it('brings the duplicate back when the report that stayed expires', async () => {
    const { globex } = portal;
    const onDay = (day: number) =>
      vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + day * DAY));
    await portal.sql(globex, `update sessions set expires_at = now() + interval '9 years'`);
    await portal.sql(acme, `update sessions set expires_at = now() + interval '9 years'`);
    const kept = await globex.staff.postReport(lostItem());
    onDay(100);
    const duplicate = await globex.user.postReport(lostItem());
    bodyOf(await globex.staff.post(`/reports/${duplicate.id}/merge`, { intoId: kept.id }));

    for (const day of [174, 182]) {
      onDay(day);
      await keepHouse(portal.platform);
    }
    expect((await reportAs(globex.staff, kept)).status).toBe('expired');
    expect((await reportAs(globex.visitor, duplicate)).status).toBe('open');
  });
});

describe('a found adult', () => {
  it('whom staff file is for staff until they choose to publish', async () => {
    const report = await foundAged(45);
    expect([report.audience, await isPublic(report)]).toEqual(['staff', false]);

    bodyOf(await change(acme.staff, report, { audience: 'public' }));
    expect(await isPublic(report)).toBe(true);
  });

  it('whom staff import is for staff too', async () => {
    await portal.startWorker({ WORKER_LANES: '' });
    onTestFinished(() => portal.startWorker());
    await importFile(acme, 'First Name,Age,Found Date\nImported,45,2026-03-01', {
      category: 'person',
      direction: 'found',
    });

    expect(await acme.staff.listReports('q=Imported')).toMatchObject([{ audience: 'staff' }]);
  });
});

it('does not tell a finder that a child’s report was published when only staff see it', async () => {
  const finder = await acme.signUp();
  const report = await finder.postReport(foundPerson({ properties: { age: 6 } }));
  bodyOf(await change(acme.staff, report, { status: 'open' }));

  expect(await newsFor(finder)).toEqual(['report-accepted']);
});

it('gives a reporter the reason why staff hid their report', async () => {
  const finder = await acme.signUp();
  const report = await finder.postReport(foundPerson());
  const hiddenReason = 'The photo shows <someone> else';
  expect((await change(finder, report, { status: 'hidden', hiddenReason })).status).toBe(422);
  bodyOf(await change(acme.staff, report, { status: 'hidden', hiddenReason }));

  expect(await reportAs(finder, report)).toMatchObject({ hiddenReason, actions: ['delete'] });
  expect(bodyOf(await finder.get(`/reports/${report.id}/timeline`)).items[0]).toMatchObject({
    kind: 'hidden',
    text: hiddenReason,
  });
  await portal.mailSent(acme);
  expect((await mailsTo(portal.dataDir, finder.email)).at(-1)!.text).toContain(hiddenReason);
  expect(bodyOf(await change(acme.staff, report, { status: 'open' })).hiddenReason).toBe('');
});
