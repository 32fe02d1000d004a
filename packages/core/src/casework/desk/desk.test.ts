import {
  bodyOf,
  BY_ID,
  callsAbout,
  claim,
  dryRun,
  foundItem,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  type MailServer,
  mailsTo,
  newsFor,
  plainPhoto,
  reportAs,
  startMailServer,
  startPortal,
  type TestPortal,
  waitFor,
} from '@reunion/testing/portal';
import { v7 } from 'uuid';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { createMailer } from '../../platform/mail/mailer.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY, plugins: [] });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

type Ref = { id: string };
const pair = (lost: Ref, found: Ref) =>
  acme.staff.post('/matches', { lostId: lost.id, foundId: found.id });
const attempt = ({ id }: Ref, result: string, note?: string) =>
  acme.staff.post(`/calls/${id}/attempts`, { result, note });
const desk = async () => bodyOf(await acme.staff.get('/desk'));

async function walkIn(contact: object = { name: 'Mukamana', phone: '0788 123 456' }) {
  return {
    lost: await acme.staff.postReport(lostItem({ contact })),
    found: await acme.staff.postReport(foundItem()),
  };
}

describe('the call queue', () => {
  it('takes a confirmed match whose contact has only a phone, until they are reached', async () => {
    const { lost, found } = await walkIn();
    const { told } = await dryRun(acme.staff, {
      action: 'confirm-match',
      lostId: lost.id,
      foundId: found.id,
    });
    expect(told).toEqual([
      { role: 'owner', name: 'Mukamana', kind: 'match-confirmed', channels: ['call'] },
    ]);
    expect(await callsAbout(acme.staff, lost)).toEqual([]);

    bodyOf(await pair(lost, found));
    const [call] = await callsAbout(acme.staff, lost);
    expect(call).toMatchObject({
      name: 'Mukamana',
      phone: '+250788123456',
      reason: 'match-confirmed',
    });
    expect((await desk()).calls).toBe(1);

    bodyOf(await attempt(call, 'no-answer'));
    bodyOf(await attempt(call, 'wrong-number', 'A shop answered'));
    bodyOf(await acme.staff.patch(`/reports/${lost.id}`, { contact: { phone: '0788 123 457' } }));
    expect(await callsAbout(acme.staff, lost)).toMatchObject([
      {
        phone: '+250788123457',
        attempts: [{ result: 'no-answer', by: 'Test Person' }, { note: 'A shop answered' }],
      },
    ]);

    expect((await attempt(call, 'given-up')).status).toBe(422);
    bodyOf(await attempt(call, 'reached', 'She comes on Monday'));
    expect((await desk()).calls).toBe(0);
    expect((await attempt(call, 'reached')).status).toBe(404);
    expect(bodyOf(await acme.staff.get(`/reports/${lost.id}/timeline`)).items[0]).toMatchObject({
      kind: 'call-reached',
      text: 'She comes on Monday',
    });
  });

  it('never has staff pass on a match that no longer stands', async () => {
    const [taken, collected] = [await walkIn(), await walkIn()];
    const match = bodyOf(await pair(taken.lost, taken.found));
    const [stale] = await callsAbout(acme.staff, taken.lost);
    bodyOf(await acme.staff.post(`/matches/${match.id}/reject`));
    expect((await attempt(stale, 'reached')).status).toBe(404);
    expect(await callsAbout(acme.staff, taken.lost)).toMatchObject([{ reason: 'match-withdrawn' }]);

    bodyOf(await pair(collected.lost, collected.found));
    bodyOf(await acme.staff.post(`/reports/${collected.found.id}/handover`, BY_ID));
    expect(await callsAbout(acme.staff, collected.lost)).toEqual([]);
  });

  it('takes a walk-in whose handover staff cancel by hiding their own report', async () => {
    const { lost, found } = await walkIn();
    bodyOf(await pair(lost, found));
    bodyOf(await acme.staff.patch(`/reports/${lost.id}`, { status: 'hidden' }));

    expect(await callsAbout(acme.staff, lost)).toMatchObject([{ reason: 'report-hidden' }]);

    bodyOf(await acme.staff.patch(`/reports/${lost.id}`, { status: 'open' }));
    expect(await callsAbout(acme.staff, lost)).toMatchObject([{ reason: 'match-withdrawn' }]);
  });

  it('keeps the family of a duplicate up to date, also if it is merged after the match', async () => {
    const [solved, withdrawn] = [await walkIn(), await walkIn()];
    const reasons = async (report: Ref) =>
      (await callsAbout(acme.staff, report)).map(({ reason }) => reason);
    const duplicates = [];
    for (const { lost, found } of [solved, withdrawn]) {
      const { lost: duplicate } = await walkIn();
      bodyOf(await pair(lost, found));
      bodyOf(await acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: lost.id }));
      expect(await reasons(duplicate)).toEqual(['match-confirmed']);
      duplicates.push(duplicate);
    }

    bodyOf(await acme.staff.post(`/reports/${solved.found.id}/handover`, BY_ID));
    bodyOf(
      await acme.staff.patch(`/reports/${withdrawn.lost.id}`, {
        status: 'resolved',
        outcome: 'withdrawn',
      }),
    );
    expect(await Promise.all(duplicates.map(reasons))).toEqual([
      ['report-resolved'],
      ['match-withdrawn'],
    ]);
  });

  it('takes the family of a duplicate who heard of a match, when it turns out to be another case', async () => {
    const [{ lost, found }, { lost: duplicate }] = [await walkIn(), await walkIn()];
    bodyOf(await acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: lost.id }));
    bodyOf(await pair(lost, found));
    bodyOf(await attempt((await callsAbout(acme.staff, duplicate))[0], 'reached'));
    bodyOf(await acme.staff.post(`/reports/${duplicate.id}/unmerge`));

    expect(await callsAbout(acme.staff, duplicate)).toMatchObject([{ reason: 'match-withdrawn' }]);
  });

  it('keeps a claimant’s call, with their number, when the report is erased', async () => {
    const owner = await acme.signUp();
    bodyOf(await owner.patch('/me/alerts', { topic: 'claims', app: false, mail: false }));
    const lost = await owner.postReport(lostItem({ contact: { phone: '0788 000 222' } }));
    const found = await acme.staff.postReport(foundItem());
    bodyOf(await acme.staff.post(`${await claim(owner, found, lost)}/decision`, { approve: true }));
    bodyOf(await acme.staff.delete(`/reports/${found.id}`));
    bodyOf(await acme.admin.post(`/reports/${found.id}/erase`));

    expect(bodyOf(await acme.staff.get('/calls?limit=100')).items.at(-1)).toMatchObject({
      reportId: null,
      reason: 'claim-ended',
      phone: '+250788000222',
      message: expect.stringContaining(found.reference),
    });
  });

  it('says that nobody can be told of a loss without a contact, and leaves out whoever gets a mail', async () => {
    const [nobody, mailed] = [await walkIn({}), await walkIn({ email: 'walk-in@example.org' })];

    for (const [{ lost, found }, channels] of [
      [nobody, []],
      [mailed, ['mail']],
    ] as const) {
      expect(
        (await dryRun(acme.staff, { action: 'confirm-match', lostId: lost.id, foundId: found.id }))
          .told,
      ).toMatchObject([{ channels }]);
      bodyOf(await pair(lost, found));
      expect(await callsAbout(acme.staff, lost)).toEqual([]);
    }
  });

  it('takes a claimant who has turned every alert off, with the number of their own report', async () => {
    const owner = await acme.signUp();
    bodyOf(await owner.patch('/me/alerts', { topic: 'claims', app: false, mail: false }));
    const lost = await owner.postReport(lostItem({ contact: { phone: '0788 000 111' } }));
    const found = await acme.staff.postReport(foundItem());
    bodyOf(await acme.staff.post(`${await claim(owner, found, lost)}/decision`, { approve: true }));

    expect(await callsAbout(acme.staff, found)).toMatchObject([
      { reason: 'claim-approved', name: 'Test Person', phone: '+250788000111' },
    ]);
  });

  describe('when the mail server refuses news', () => {
    let smtp: MailServer;
    beforeAll(async () => {
      smtp = await startMailServer();
    });
    afterAll(async () => {
      await portal.startWorker();
      await smtp.stop();
    });

    const CALL = [{ name: 'Keza', reason: 'match-confirmed' }];
    const jobs = () =>
      portal.sql<{ id: string; attempts: number; pause: number }>(
        acme,
        `select id, attempts, extract(epoch from run_at - now())::int as pause from outbox
        where lane = 'mail' and error is not null and unfinished_tries = 0`,
      );
    const failed = async () => bodyOf(await acme.admin.get('/jobs/failed')).items;

    /** Confirms a match, whose mail the server answers with this reply. */
    async function refused(email: string, reply: string) {
      await portal.sql(acme, `delete from outbox where lane = 'mail'`);
      smtp.refusals.recipient = reply;
      const { sendMail } = portal.platform;
      const bySmtp = createMailer({ ...portal.platform.config, SMTP_URL: smtp.url });
      vi.spyOn(portal.platform, 'sendMail').mockImplementation((mail, log) =>
        (mail.to === email ? bySmtp : sendMail)(mail, log),
      );
      await portal.startWorker();
      vi.restoreAllMocks();

      const { lost, found } = await walkIn({ name: 'Keza', email });
      bodyOf(await pair(lost, found));
      await waitFor('an attempt', async () => (await jobs()).length > 0);
      return lost;
    }

    /** Lets the job run as it would so long after it was written, with 100 attempts behind it. */
    async function attemptAfter(hours: number) {
      const written = new Date(Date.now() - hours * 3_600_000);
      await waitFor('a pause between attempts', async () => {
        await portal.sql(acme, 'update unsent_mails set created_at = ?', [written]);
        const aged = await portal.sql(
          acme,
          `update outbox set id = ?, attempts = 100, run_at = now(), handed_at = null
          where lane = 'mail' and error is not null and unfinished_tries = 0 returning id`,
          [v7({ msecs: written.getTime() })],
        );
        return aged.length > 0;
      });
      return waitFor('the attempt', async () =>
        (await jobs()).find(({ attempts }) => attempts > 100),
      );
    }

    it('for good, takes it at once, and shows an admin why', async () => {
      const lost = await refused('nobody@example.org', '550 5.1.1 No such user');

      expect(await callsAbout(acme.staff, lost)).toMatchObject(CALL);
      expect(await failed()).toMatchObject([
        { attempts: 1, error: expect.stringContaining('550 5.1.1 No such user') },
      ]);
    });

    it('for now, takes it after an hour, while the mail is tried for five days', async () => {
      const lost = await refused('full@example.org', '450 4.2.2 The mailbox is full');
      expect(await callsAbout(acme.staff, lost)).toEqual([]);

      const { pause } = await attemptAfter(4 * 24);
      expect(pause).toBeGreaterThan(25 * 60);
      expect([await callsAbout(acme.staff, lost), await failed()]).toMatchObject([CALL, []]);

      const { id } = await attemptAfter(5 * 24);
      expect([await callsAbout(acme.staff, lost), await failed()]).toMatchObject([CALL, [{ id }]]);

      delete smtp.refusals.recipient;
      bodyOf(await acme.admin.post(`/jobs/${id}/retry`));
      await portal.mailSent(acme);
      expect(smtp.mailsTo('full@example.org')).toHaveLength(1);
    });
  });
});

it('mails staff at once of a missing person, and of each held tip about them', async () => {
  const clerk = await acme.signUp('staff');
  const { id } = await acme.user.postReport(lostPerson(), [await plainPhoto()]);
  const tip = bodyOf(
    await acme.visitor.post(`/reports/${id}/tips`, { text: 'See https://example.org/a' }),
  );
  const more = {
    json: { text: 'She is at the bus park now' },
    headers: { 'access-key': tip.accessKey },
  };
  bodyOf(await acme.visitor.call('POST', `/conversations/${tip.id}/messages`, more));
  await portal.mailSent(acme);

  const subjects = (await mailsTo(portal.dataDir, clerk.email))
    .slice(1)
    .map(({ subject }) => subject!.split(':')[0]);
  expect(subjects.toSorted((a, b) => a.localeCompare(b))).toEqual([
    'A message is held for review',
    'A message is held for review',
    'New report',
  ]);
});

describe('a walk-in who then claims from an account', () => {
  it.each(['match, then claim', 'claim, then match'])(
    'gets one code, and both reports close: %s',
    async (order) => {
      const owner = await acme.signUp();
      const { lost, found } = await walkIn();
      const path = await claim(owner, found);
      const steps = [
        () => pair(lost, found),
        () => acme.staff.post(`${path}/decision`, { approve: true }),
      ];
      for (const step of order.startsWith('match') ? steps : steps.toReversed())
        bodyOf(await step());

      const code = bodyOf(await owner.get(path)).pickUpCode;
      bodyOf(
        await acme.staff.post(`/reports/${found.id}/handover`, { receiverName: 'Keza', code }),
      );
      for (const report of [lost, found])
        expect((await reportAs(acme.staff, report)).outcome).toBe('returned');
    },
  );

  it('is named to staff first, and is not taken for the walk-in if they reported a loss of their own', async () => {
    const { lost, found } = await walkIn();
    const other = await acme.signUp();
    const [plain, withLoss] = [
      await claim(await acme.signUp(), found),
      await claim(other, found, await other.postReport(lostItem())),
    ];
    bodyOf(await pair(lost, found));

    expect((await acme.staff.post(`${withLoss}/decision`, { approve: true })).body.code).toBe(
      'already_paired',
    );
    expect(
      (await dryRun(acme.staff, { action: 'approve-claim', claimId: plain.split('/').at(-1) }))
        .matches,
    ).toMatchObject([{ lost: { id: lost.id }, claimant: 'Test Person' }]);
  });

  it('is not taken for the walk-in on a finder’s word alone', async () => {
    const [{ lost }, found] = [await walkIn(), await acme.user.postReport(foundItem())];
    const path = await claim(await acme.signUp(), found);
    bodyOf(await pair(lost, found));

    expect((await acme.user.post(`${path}/decision`, { approve: true })).body.code).toBe(
      'already_paired',
    );
  });
});

it('lists an approved claim without a lost report as awaiting its handover', async () => {
  const found = await acme.staff.postReport(foundItem());
  const path = await claim(acme.user, found);
  const due = async () =>
    bodyOf(await acme.staff.get('/due-handovers?limit=100')).items.filter(
      ({ id }: Ref) => id === found.id,
    );
  const before = (await desk()).handovers;
  expect(await due()).toEqual([]);

  const { id: claimId } = bodyOf(await acme.staff.post(`${path}/decision`, { approve: true }));
  expect(await due()).toMatchObject([{ claimId, lost: null, expectedName: 'Test Person' }]);
  expect((await desk()).handovers).toBe(before + 1);

  bodyOf(await acme.staff.post(`/reports/${found.id}/handover`, { ...BY_ID, codeLost: true }));
  expect(await due()).toEqual([]);
});

it('counts a confirmed match as awaiting its handover whenever its found report is open', async () => {
  const [lost, found] = [
    await acme.user.postReport(lostItem()),
    await acme.staff.postReport(foundItem()),
  ];
  const before = (await desk()).handovers;
  const stateAfter = async (status: string) => {
    await portal.sql(
      acme,
      'update reports set status = ?, outcome = ?, resolved_at = ? where id = ?',
      [status, ...(status === 'resolved' ? ['returned', new Date()] : [null, null]), found.id],
    );
    const [match] = await portal.sql(
      acme,
      'select settled from matches where found_id = ? and lost_id = ?',
      [found.id, lost.id],
    );
    return { ...match, waiting: (await desk()).handovers - before };
  };
  bodyOf(await pair(lost, found));

  expect(await stateAfter('resolved')).toEqual({ settled: true, waiting: 0 });
  expect(await stateAfter('open')).toEqual({ settled: false, waiting: 1 });
});

it('takes up a claim that was rejected by mistake', async () => {
  const owner = await acme.signUp();
  const found = await acme.staff.postReport(foundItem());
  const path = await claim(owner, found);
  const decide = (approve: boolean) => acme.staff.post(`${path}/decision`, { approve });
  expect(bodyOf(await decide(false)).canReopen).toBe(true);
  expect((await owner.post(`${path}/reopen`)).status).toBe(403);

  expect(bodyOf(await acme.staff.post(`${path}/reopen`))).toMatchObject({
    state: 'open',
    canDecide: true,
  });
  expect((await newsFor(owner))[0]).toBe('claim-reopened');
  expect(
    bodyOf(await acme.staff.get(`/conversations?waiting=true&reportId=${found.id}`)).items,
  ).toHaveLength(1);

  bodyOf(await decide(false));
  bodyOf(await decide(true));
  expect(bodyOf(await owner.get(path)).pickUpCode).toMatch(/^\d{6}$/);
});

it('stops counting a long queue only if asked to', async () => {
  const { globex } = portal;
  const { id } = await globex.staff.postReport(foundItem());
  await portal.sql(
    globex,
    `insert into flags (id, report_id, reason, text, created_at)
    select gen_random_uuid(), ?, 'other', '', now() from generate_series(1, 101)`,
    [id],
  );

  expect(bodyOf(await globex.staff.get('/desk'))).toMatchObject({ flags: 101 });
  expect(bodyOf(await globex.staff.get('/desk?upTo=100'))).toMatchObject({ flags: 100 });
});
