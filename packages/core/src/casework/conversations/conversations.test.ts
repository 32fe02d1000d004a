import { randomUUID } from 'node:crypto';
import {
  type ApiClient,
  bodyOf,
  foundDocument,
  foundItem,
  foundPerson,
  linkIn,
  lostItem,
  lostPerson,
  mailsTo,
  plainPhoto,
  readMail,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const PROOF = { proof: 'A blue ribbon is tied to the handle' };

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: { ...MAIL_ONLY, RATE_LIMITS: 'on' } });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const items = async (client: ApiClient, path: string) => (await client.get(path)).body.items;
const waiting = (reportId: string) =>
  items(acme.staff, `/conversations?waiting=true&reportId=${reportId}`);

async function sendTip(reportId: string, tip: object) {
  const { id, accessKey, held } = bodyOf(await acme.visitor.post(`/reports/${reportId}/tips`, tip));
  const path = `/conversations/${id}`;
  const headers = { 'access-key': accessKey };
  return {
    held,
    path,
    read: () => acme.visitor.call('GET', path, { headers }),
    reply: (text: string) =>
      acme.visitor.call('POST', `${path}/messages`, { json: { text }, headers }),
  };
}

async function sendClaim(claimant: ApiClient, reportId: string, claim: object = PROOF) {
  const { id } = bodyOf(await claimant.post(`/reports/${reportId}/claims`, claim));
  return `/conversations/${id}`;
}

describe('a tip', () => {
  it('is relayed both ways, and neither side gets the other’s address', async () => {
    const family = await acme.signUp();
    const { id } = await family.postReport(lostPerson(), [await plainPhoto()]);
    const sender = { name: 'Keza', email: 'keza@example.org', phone: '0788123456' };
    const tip = await sendTip(id, { ...sender, text: 'I saw her at the market' });
    await family.post(`${tip.path}/messages`, { text: 'Which market?' });

    const [toFamily, toSender] = [
      await readMail(portal.dataDir, family.email, 2),
      await readMail(portal.dataDir, sender.email),
    ];
    const [familys, senders] = [await family.get('/me/conversations'), await tip.read()];
    expect(senders.body.messages).toMatchObject([
      { from: 'sender' },
      { from: 'reporter', text: 'Which market?' },
    ]);
    expect(familys.body.items).toMatchObject([{ side: 'reporter', sender: { name: 'Keza' } }]);
    expect(toFamily.text).toContain('I saw her at the market');
    expect(JSON.stringify([familys.body, toFamily])).not.toMatch(/keza@|788123456/);
    expect(JSON.stringify([senders.body, toSender])).not.toContain(family.email);
    // Nobody has checked the sender's address, so it cannot be used to mail a stranger some text.
    expect(toSender.text).not.toMatch(/Which market|Aline/);
    expect(linkIn(toSender, '/conversations').hash).toMatch(/^#.{40}/);
    expect((await acme.staff.get(tip.path)).body.sender).toEqual(sender);
  });

  it.each([
    'I saw her near the MoMo kiosk',
    'She could not pay the bus fare',
    'I saw her at Remera.Me and my wife were on the bus',
  ])('that says “%s” is passed on', async (text) => {
    const { id } = await acme.user.postReport(lostPerson(), [await plainPhoto()]);
    const tip = await sendTip(id, { text });

    expect((await acme.user.get(tip.path)).body.messages).toMatchObject([{ text }]);
  });

  it('with a link in it is held for review, and the family gets no message', async () => {
    const family = await acme.signUp();
    const { id } = await family.postReport(lostPerson(), [await plainPhoto()]);
    const tip = await sendTip(id, {
      name: 'See example.org',
      text: 'Her photo: https://example.org/x',
    });
    await portal.mailSent(acme);

    expect(tip.held).toBe(true);
    expect((await family.get(tip.path)).status).toBe(404);
    expect([
      await items(family, '/me/conversations'),
      await items(family, '/notifications'),
    ]).toEqual([[], []]);
    expect(await items(family, `/reports/${id}/timeline`)).toMatchObject([{ kind: 'posted' }]);
    expect(await mailsTo(portal.dataDir, family.email)).toHaveLength(1);

    const [{ messages }] = await waiting(id);
    expect(messages).toMatchObject([{ state: 'held', heldFor: 'link' }]);
    const releases = await Promise.all(
      [acme.staff, acme.admin].map((clerk) =>
        clerk.post(`/held-messages/${messages[0].id}/release`),
      ),
    );
    expect(releases.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect(await items(family, '/notifications')).toMatchObject([
      { kind: 'tip-received', path: tip.path },
    ]);
    expect((await family.get(tip.path)).body.sender).toEqual({ name: '' });
    expect(await waiting(id)).toEqual([]);
  });

  it('keeps a later demand for money from the family, for good once it is discarded', async () => {
    const { id } = await acme.user.postReport(lostItem());
    const tip = await sendTip(id, { text: 'I have it' });
    const { messages } = (await tip.reply('Pay me first')).body;
    await tip.reply('You heard me');
    await acme.staff.post(`/held-messages/${messages[1].id}/discard`);

    expect((await acme.user.get(tip.path)).body.messages).toMatchObject([{ text: 'I have it' }]);
    expect((await acme.staff.post(`/held-messages/${messages[1].id}/release`)).status).toBe(409);
  });

  it('about a found person goes to staff alone, and waits until they answer', async () => {
    const { id } = await acme.user.postReport(foundPerson());
    await acme.staff.patch(`/reports/${id}`, { status: 'open' });
    const tip = await sendTip(id, { text: 'He is my uncle. Call 0788123456' });

    expect([tip.held, (await acme.user.get(tip.path)).status]).toEqual([false, 404]);
    expect(await waiting(id)).toMatchObject([{ withStaff: true }]);
    await acme.staff.post(`${tip.path}/messages`, { text: 'Please come to the desk' });
    expect(await waiting(id)).toEqual([]);
  });

  it('is sent once for three quick taps', async () => {
    const { id } = await acme.user.postReport(lostItem());
    const request = { json: { text: 'Found it' }, headers: { 'idempotency-key': 'one' } };
    const answers = await Promise.all(
      [1, 2, 3].map(() => acme.visitor.call('POST', `/reports/${id}/tips`, request)),
    );

    expect(new Set(answers.map((answer) => bodyOf(answer).id)).size).toBe(1);
    expect(await items(acme.user, `/me/conversations?reportId=${id}`)).toHaveLength(1);
  });

  it('opens only with its own key, and ends when a side closes it or the report is hidden', async () => {
    const { id } = await acme.user.postReport(lostItem());
    const [one, other] = [await sendTip(id, { text: 'One' }), await sendTip(id, { text: 'Other' })];
    const wrongKey = { headers: { 'access-key': 'x'.repeat(43) } };
    expect((await acme.visitor.call('GET', one.path, wrongKey)).status).toBe(404);

    await acme.user.post(`${one.path}/close`);
    expect((await one.reply('Hello?')).body.code).toBe('conversation_closed');
    await acme.user.patch(`/reports/${id}`, { status: 'hidden' });
    expect((await other.read()).body).toMatchObject({
      state: 'closed',
      report: null,
      canReply: false,
    });
    expect((await acme.visitor.post(`/reports/${id}/tips`, { text: 'Late' })).status).toBe(404);
  });

  it('cannot be used to mail a stranger without end', async () => {
    const { id } = await acme.user.postReport(lostItem());
    const tip = await sendTip(id, { text: 'Hi', email: 'stranger@example.org' });
    for (let count = 0; count < 8; count++)
      await acme.user.post(`${tip.path}/messages`, { text: `Reply ${count}` });
    await portal.mailSent(acme);

    expect(await mailsTo(portal.dataDir, 'stranger@example.org')).toHaveLength(6);
  });

  it('neither reaches nor comes from an account that was deleted', async () => {
    const leaver = await acme.signUp();
    const [theirs, others] = [
      await leaver.postReport(lostItem()),
      await acme.user.postReport(lostItem()),
    ];
    const sent = bodyOf(await leaver.post(`/reports/${others.id}/tips`, { text: 'Hi' }));
    await acme.admin.delete(`/users/${leaver.id}`);
    await sendTip(theirs.id, { text: 'Found it' });

    expect(await waiting(theirs.id)).toMatchObject([{ withStaff: true }]);
    expect((await acme.staff.get(`/conversations/${sent.id}`)).body).toMatchObject({
      state: 'closed',
      sender: { email: '' },
    });
  });

  it('is refused to nobody in a crowd at one address, and floods no mailbox', async () => {
    const { user: family, staff, admin, visitor } = portal.globex;
    const { id } = await family.postReport(lostPerson(), [await plainPhoto()]);
    const mailsToStaff = async () => {
      await portal.mailSent(portal.globex);
      return (await mailsTo(portal.dataDir, staff.email)).length;
    };
    const before = await mailsToStaff();

    const tips = [];
    for (let n = 0; n < 200; n++) {
      const text = n % 7 === 0 && n > 10 ? 'Call me on 0788123456' : `Seen at gate ${n}`;
      tips.push(bodyOf(await visitor.post(`/reports/${id}/tips`, { text })));
    }

    expect(tips.findIndex(({ held }) => held)).toBe(10);
    expect((await staff.get('/desk')).body.tips).toBe(190);
    expect(await items(family, '/me/conversations?limit=100')).toHaveLength(10);

    const path = `/conversations/${tips[199].id}`;
    const { messages } = (await staff.get(path)).body;
    expect(messages).toMatchObject([{ state: 'held', heldFor: 'volume' }]);
    bodyOf(await admin.post(`/held-messages/${messages[0].id}/release`));
    expect((await family.get(path)).body.messages).toMatchObject([{ text: 'Seen at gate 199' }]);
    // Ten sightings, and one mail that others wait.
    expect((await mailsToStaff()) - before).toBe(11);
  }, 120_000);

  it('that staff answer waits past the limit too', async () => {
    const { staff, visitor } = portal.globex;
    const { id } = await staff.postReport(foundPerson({ audience: 'public' }));
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        visitor.post(`/reports/${id}/tips`, { text: `Hi ${n}` }),
      ),
    );

    expect(answers.filter((answer) => bodyOf(answer).held)).toHaveLength(2);
    expect(await items(staff, `/conversations?waiting=true&reportId=${id}`)).toHaveLength(12);
  });

  it('takes only so many replies, whatever others at its address send', async () => {
    const { id } = await acme.user.postReport(lostItem());
    const [eager, calm] = [await sendTip(id, { text: 'One' }), await sendTip(id, { text: 'Two' })];
    const answers = await Promise.all(Array.from({ length: 31 }, () => eager.reply('Hello?')));

    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await calm.reply('Hello')).body.messages).toMatchObject([{}, { state: 'delivered' }]);
  });
});

describe('a claim', () => {
  it('needs more than the number, and shows the claimant no hidden detail', async () => {
    const { id } = await acme.staff.postReport(foundDocument());
    const refused = await acme.user.post(`/reports/${id}/claims`, { proof: '1199080012345067' });
    const path = await sendClaim(acme.user, id);

    expect(refused.body.errors.proof.code).toBe('proof_required');
    expect((await acme.user.get(path)).bytes.toString()).not.toContain('1199080012345067');
    expect((await acme.staff.get(path)).body).toMatchObject({
      canDecide: true,
      messages: [{ text: PROOF.proof }],
      report: { properties: { documentNumber: '1199080012345067' } },
    });
  });

  it('can be tried three times, one at a time', async () => {
    const { id } = await acme.staff.postReport(foundItem());
    const claimant = await acme.signUp();
    const again = async () => (await claimant.post(`/reports/${id}/claims`, PROOF)).body.code;

    for (let tries = 0; tries < 3; tries++) {
      const path = await sendClaim(claimant, id);
      expect(await again()).toBe('claim_open');
      await (tries === 0
        ? claimant.post(`${path}/close`)
        : acme.staff.post(`${path}/decision`, { approve: false }));
    }
    expect(await again()).toBe('claim_tries_used');
  });

  it('is only for a found thing, and names only the claimant’s own loss', async () => {
    const [person, thing, loss] = [
      await acme.staff.postReport(foundPerson({ audience: 'public' })),
      await acme.staff.postReport(foundItem()),
      await acme.staff.postReport(lostItem()),
    ];
    const claim = async (id: string, more = {}) =>
      (await acme.user.post(`/reports/${id}/claims`, { ...PROOF, ...more })).body;

    expect([(await claim(person.id)).code, (await claim(loss.id)).code]).toEqual([
      'not_claimable',
      'not_claimable',
    ]);
    expect((await claim(thing.id, { lostReportId: loss.id })).errors.lostReportId.code).toBe(
      'not_your_report',
    );
  });

  it('is approved for one claimant at most, who alone gets the code', async () => {
    const { id } = await acme.staff.postReport(foundItem());
    const claimants = [await acme.signUp(), await acme.signUp()];
    const paths = await Promise.all(claimants.map((claimant) => sendClaim(claimant, id)));
    const answers = await Promise.all(
      paths.map((path) => acme.staff.post(`${path}/decision`, { approve: true })),
    );

    const winner = answers.findIndex(({ status }) => status === 200);
    const { pickUpCode } = (await claimants[winner].get(paths[winner])).body;
    expect(answers[1 - winner].body.code).toBe('claim_approved');
    expect(answers[winner].body.pickUpCode).toBeNull();
    expect(pickUpCode).toMatch(/^\d{6}$/);
    expect((await readMail(portal.dataDir, claimants[winner].email, 2)).text).toContain(pickUpCode);
  });

  it('that staff approve sends the finder to the handover, without the code', async () => {
    const [finder, claimant] = [await acme.signUp(), await acme.signUp()];
    const path = await sendClaim(claimant, (await finder.postReport(foundItem())).id);
    await acme.staff.post(`${path}/decision`, { approve: true });

    const mail = await readMail(portal.dataDir, finder.email, 3);
    expect(mail.subject).toContain('arrange the handover');
    expect(mail.text).not.toContain((await claimant.get(path)).body.pickUpCode);
  });

  it('is the finder’s to judge, until the thing is brought to the desk', async () => {
    const [finder, claimant] = [await acme.signUp(), await acme.signUp()];
    const { id } = await finder.postReport(foundItem());
    const path = await sendClaim(claimant, id);
    expect((await finder.get(path)).body).toMatchObject({ canDecide: true, withStaff: false });

    await acme.staff.patch(`/reports/${id}`, { keptAt: 'Shelf 4' });
    expect((await finder.post(`${path}/decision`, { approve: true })).status).toBe(404);
    expect(await waiting(id)).toHaveLength(1);
    expect((await finder.get(`/reports/${id}`)).body.keptAt).toBeNull();
    expect((await finder.patch(`/reports/${id}`, { keptAt: '' })).status).toBe(409);
  });
});

describe('a flag', () => {
  it('hides nothing until staff uphold it, which closes the report’s other flags', async () => {
    const { id } = await acme.user.postReport(lostItem());
    for (const reason of ['scam', 'wrong', 'other']) {
      await acme.visitor.post(`/reports/${id}/flags`, { reason });
    }
    const [first, second] = await items(acme.staff, '/flags');

    await acme.staff.post(`/flags/${first.id}/close`, {});
    expect((await acme.visitor.get(`/reports/${id}`)).status).toBe(200);
    expect((await acme.staff.get('/desk')).body.flags).toBe(2);

    await acme.staff.post(`/flags/${second.id}/close`, { hideReport: true });
    expect((await acme.visitor.get(`/reports/${id}`)).status).toBe(404);
    expect(await items(acme.staff, '/flags')).toEqual([]);
  });

  it('is taken from a crowd at one address, but not without end from one account', async () => {
    const { user, staff, visitor } = portal.globex;
    const { id } = await staff.postReport(lostItem());
    const refusals = async (by: ApiClient, times: number) => {
      const flag = () => by.post(`/reports/${id}/flags`, { reason: 'scam' });
      const answers = await Promise.all(Array.from({ length: times }, flag));
      return answers.filter(({ status }) => status === 429).length;
    };

    expect([await refusals(visitor, 70), await refusals(user, 6)]).toEqual([0, 1]);
  });

  it('goes on only so many reports from one address', async () => {
    const flag = () => acme.visitor.post(`/reports/${randomUUID()}/flags`, { reason: 'scam' });
    const answers = await Promise.all(Array.from({ length: 61 }, flag));

    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([404, 429]));
  });
});

it('lists newest first also after another query has used the same options', async () => {
  const { globex } = portal;
  const { id } = await globex.user.postReport(foundItem());
  const tips = [];
  for (const text of ['First', 'Second', 'Third'])
    tips.unshift(bodyOf(await globex.visitor.post(`/reports/${id}/tips`, { text })).id);
  bodyOf(await globex.staff.patch(`/reports/${id}`, { keptAt: 'Shelf 1' }));

  const listed = await items(globex.staff, `/conversations?reportId=${id}`);
  expect(listed.map((tip) => tip.id)).toEqual(tips);
});
