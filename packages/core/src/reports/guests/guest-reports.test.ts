import {
  bodyOf,
  BY_ID,
  callsAbout,
  claim,
  formWith,
  foundDocument,
  foundItem,
  linkIn,
  lostItem,
  lostPerson,
  mailsTo,
  newNumber,
  PASSWORD,
  type PeopledTenant,
  plainPhoto,
  readMail,
  readText,
  reportAs,
  signInByPhone,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: PeopledTenant;

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on', RATE_LIMITS: 'on' }, plugins: [] });
  acme = portal.acme;
});
afterAll(() => portal.stop());

function send(report: object, photos: Buffer[] = [], headers = {}, client = acme.visitor) {
  const body = { contact: { phone: newNumber() }, ...report };
  const content = photos.length > 0 ? { form: formWith('photos', photos, body) } : { json: body };
  return client.call('POST', '/guest-reports', { ...content, headers });
}

const post = async (...args: Parameters<typeof send>) => bodyOf(await send(...args));
const byKey = ({ id, accessKey }, method = 'GET') =>
  acme.visitor.call(method, `/guest-reports/${id}`, { headers: { 'access-key': accessKey } });
const publish = async ({ id }) =>
  bodyOf(await acme.staff.patch(`/reports/${id}`, { status: 'open' }));
const byPhone = (phone?: string) => signInByPhone(portal.dataDir, acme.visitor, phone);
const roughCard = (properties = {}) => foundDocument({ place: ['Rwanda', 'Kigali'], properties });

describe('posting', () => {
  it('needs a photo or the name, a rough place and a contact for a found card', async () => {
    const errorsOf = async (report) =>
      Object.entries((await send(report)).body.errors).map(
        ([field, { code }]) => `${field} ${code}`,
      );

    expect(await errorsOf({ ...roughCard(), place: [], contact: { name: 'Eric' } })).toEqual([
      'properties.nameOnDocument photo_or_name',
      'place place_required',
      'contact.phone contact_required',
    ]);
    expect(
      await errorsOf({ ...roughCard({ nameOnDocument: 'A' }), audience: 'public', keptAt: 'B' }),
    ).toEqual(['audience staff_only', 'keptAt staff_only']);
    expect(await errorsOf(lostPerson())).toEqual(['photos photo_required']);
    expect((await send(roughCard({ nameOnDocument: 'Aline' }))).status).toBe(201);
    expect((await send(roughCard(), [await plainPhoto()])).status).toBe(201);
  });

  it('waits for review, also when staff send it from their own browser', async () => {
    const { id } = await post(lostItem(), [], {}, acme.staff);

    expect((await acme.visitor.get(`/reports/${id}`)).status).toBe(404);
    expect(await reportAs(acme.staff, { id })).toMatchObject({ status: 'pending', mine: false });
  });

  it('is refused on a private portal, also to members', async () => {
    const { globex } = portal;
    bodyOf(await globex.admin.patch('/tenant', { private: true }));
    const answers = [
      await send(lostItem(), [], {}, globex.visitor),
      await send(lostItem(), [], {}, globex.user),
    ];
    bodyOf(await globex.admin.patch('/tenant', { private: false }));

    expect(answers.map(({ status }) => status)).toEqual([401, 403]);
  });

  it('posts once for a lost answer, and keeps two guests with one key apart', async () => {
    const [report, key] = [
      lostItem({ contact: { phone: newNumber() } }),
      { 'idempotency-key': '1' },
    ];
    const [first, again] = await Promise.all([post(report, [], key), post(report, [], key)]);
    await byPhone(report.contact!.phone);

    expect([again, await post(report, [], key)]).toEqual([first, first]);
    expect((await post(lostItem(), [], key)).id).not.toBe(first.id);
  });

  it('answers a retry with its receipt, whatever has become of the category', async () => {
    const { admin, visitor, user } = portal.globex;
    const report = lostItem({ contact: { phone: newNumber() } });
    const headers = { 'idempotency-key': crypto.randomUUID() };
    const tryBoth = async () => [
      await post(report, [], headers, visitor),
      bodyOf(await user.call('POST', '/reports', { json: report, headers })).id,
    ];
    const first = await tryBoth();
    const category = bodyOf(await admin.get('/categories/item'));
    const seat = { key: 'seat', label: 'Seat', type: 'text', visibility: 'public', required: true };

    for (const change of [{ properties: [...category.properties, seat] }, { enabled: false }]) {
      const now = bodyOf(await admin.get('/categories/item'));
      bodyOf(await admin.put('/categories/item', { ...now, ...change }));
      expect((await send(report, [], {}, visitor)).body.code).toBe('invalid_input');
      expect(await tryBoth()).toEqual(first);
    }
  });

  it('makes no second report for another contact under a long key, and gives no link', async () => {
    const key = { 'idempotency-key': crypto.randomUUID() };
    const report = lostItem({ contact: { phone: newNumber() } });
    const { id, reference } = await post(report, [], key);

    for (const change of [{ contact: { phone: newNumber() } }, { comment: 'A guess' }]) {
      const { status, body } = await send({ ...report, ...change }, [], key);
      expect([status, body.code]).toEqual([409, 'idempotency_key_reused']);
      expect(JSON.stringify(body)).not.toMatch(new RegExp(`${id}|${reference}`));
    }
  });

  it('takes ten a day for a number from one network, and counts no mistakes', async () => {
    const phone = newNumber();
    await send(lostItem({ contact: { phone }, properties: {} }));
    const statuses = [];
    for (let count = 0; count < 11; count++) {
      const typed = count % 2 ? phone : phone.replace('+250', '0');
      statuses.push((await send(lostItem({ contact: { phone: typed } }))).status);
    }

    expect(statuses).toEqual([...Array(10).fill(201), 429]);
  });
});

describe('the private link', () => {
  it('shows that one report whole, with its photo, and no other', async () => {
    const [mine, other] = [
      await post(foundDocument(), [await plainPhoto()]),
      await post(foundDocument(), [await plainPhoto()]),
    ];
    const { properties, photos, keptAt } = bodyOf(await byKey(mine));
    expect([properties.documentNumber, photos[0].blurred, keptAt]).toEqual([
      '1199080012345067',
      false,
      null,
    ]);

    const staffSee = await acme.staff.get(`/photos/${photos[0].id}?size=small`);
    expect((await acme.visitor.fetch('GET', photos[0].smallUrl)).bytes).toEqual(staffSee.bytes);
    const [otherPhoto] = bodyOf(await byKey(other)).photos;
    const [, photoKey] = photos[0].url.split('.');
    const refusals = [
      await acme.visitor.fetch('GET', photos[0].url.replace(photos[0].id, otherPhoto.id)),
      await byKey({ id: other.id, accessKey: mine.accessKey }),
      await byKey({ id: mine.id, accessKey: photoKey }),
      await acme.staff.get(`/guest-reports/${mine.id}`),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  });

  it('says whether a code can confirm its number', async () => {
    const answers = [];
    for (const phone of [newNumber(), '0252123456', '+33612345678'])
      answers.push(bodyOf(await byKey(await post(lostItem({ contact: { phone } })))).canText);

    expect(answers).toEqual([true, false, false]);
  });

  it('takes the report back, unless staff keep the thing', async () => {
    const [gone, kept] = [await post(foundItem()), await post(foundItem())];
    bodyOf(await acme.staff.patch(`/reports/${kept.id}`, { keptAt: 'Shelf 2' }));

    expect([(await byKey(gone, 'DELETE')).status, (await byKey(gone)).status]).toEqual([204, 404]);
    expect([(await byKey(kept)).body.actions, (await byKey(kept, 'DELETE')).body.code]).toEqual([
      [],
      'taken_over',
    ]);
  });

  it('only reads a report that has joined an account, and ends when that edits it', async () => {
    const phone = newNumber();
    const report = await post(lostItem({ contact: { phone } }));
    const owner = await byPhone(phone);
    expect([(await byKey(report)).status, (await byKey(report, 'DELETE')).status]).toEqual([
      200, 403,
    ]);

    bodyOf(await owner.patch(`/reports/${report.id}`, { comment: 'I live behind the church' }));
    expect((await byKey(report)).status).toBe(404);
  });
});

describe('joining', () => {
  it('waits for the number’s next code, in its own portal', async () => {
    const owner = await byPhone();
    const report = await post(lostItem({ contact: { phone: owner.phone } }));
    await signInByPhone(portal.dataDir, portal.globex.visitor, owner.phone);
    expect(await owner.listReports('mine=true')).toEqual([]);

    await byPhone(owner.phone);
    expect(await reportAs(owner, report)).toMatchObject({ mine: true, status: 'pending' });
  });

  it('is at once for someone who is signed in and gives their own contact', async () => {
    const report = await post(lostItem({ contact: { email: acme.user.email } }), [], {}, acme.user);

    expect(await reportAs(acme.user, report)).toMatchObject({ mine: true, contactConfirmed: true });
  });

  it('takes no stranger’s report along with one that is posted signed in', async () => {
    const owner = await byPhone();
    const report = lostItem({ contact: { phone: owner.phone } });
    await post(report);
    const own = await post(report, [], {}, owner);

    expect((await owner.listReports('mine=true')).map(({ id }) => id)).toEqual([own.id]);
  });

  it('leaves out a report that was taken back', async () => {
    const phone = newNumber();
    await byKey(await post(foundDocument({ contact: { phone } })), 'DELETE');

    expect(bodyOf(await (await byPhone(phone)).get('/deleted-reports')).items).toEqual([]);
  });

  it('follows a sign-up with the address, or the mailed link of one that has an account', async () => {
    const [email, known] = ['guest@example.org', await acme.signUp()];
    const [first, second] = [
      await post(lostItem({ contact: { email } })),
      await post(lostItem({ contact: { email: known.email } })),
    ];
    await readMail(portal.dataDir, email);

    const browser = acme.visitor;
    bodyOf(
      await browser.post('/sign-ups', { firstName: 'A', lastName: 'B', email, password: PASSWORD }),
    );
    bodyOf(
      await browser.post('/pending-code/verify', {
        code: (await readMail(portal.dataDir, email, 2)).code,
      }),
    );
    expect((await reportAs(browser, first)).mine).toBe(true);

    expect(await known.listReports('mine=true')).toEqual([]);
    const token = linkIn(
      await readMail(portal.dataDir, known.email, 2),
      '/contact/confirm',
    ).hash.slice(1);
    bodyOf(await acme.visitor.post('/contacts/confirm', { token }));
    expect((await reportAs(known, second)).mine).toBe(true);
  });

  it('leaves an old report of a person to staff, who get one call', async () => {
    const phone = newNumber();
    const [son, bag] = [
      await post(lostPerson({ contact: { phone } }), [await plainPhoto()]),
      await post(lostItem({ contact: { phone } })),
    ];
    await portal.sql(
      acme,
      `update reports set created_at = now() - interval '91 days' where id in (?)`,
      [[son.id, bag.id]],
    );
    await byPhone(phone);

    expect((await (await byPhone(phone)).listReports('mine=true')).map(({ id }) => id)).toEqual([
      bag.id,
    ]);
    expect(await callsAbout(acme.staff, son)).toMatchObject([{ reason: 'number-returned', phone }]);
  });
});

describe('a claim on a guest’s find', () => {
  it('asks the finder to bring it in, and tells them if that is off', async () => {
    const phone = newNumber();
    const found = await post(foundItem({ contact: { phone }, properties: { title: 'Hoe' } }), [], {
      'accept-language': 'fr',
    });
    await publish(found);
    const path = await claim(await byPhone(), found);

    bodyOf(await acme.staff.post(`${path}/decision`, { approve: true }));
    expect((await readText(portal.dataDir, phone)).text).toContain("Apportez l'objet");
    bodyOf(await acme.staff.post(`${path}/decision`, { approve: false }));
    expect((await readText(portal.dataDir, phone, 2)).text).toContain('Personne ne viendra');
  });

  it('has staff call a finder who cannot be texted', async () => {
    const found = await post(
      foundItem({ contact: { phone: '+33612345678' }, properties: { title: 'Axe' } }),
    );
    await publish(found);
    bodyOf(await acme.staff.post(`${await claim(acme.user, found)}/decision`, { approve: true }));

    expect(await callsAbout(acme.staff, found)).toMatchObject([
      { reason: 'owner-found', phone: '+33612345678' },
    ]);
    bodyOf(await acme.staff.patch(`/reports/${found.id}`, { keptAt: 'Shelf 1' }));
    expect(await callsAbout(acme.staff, found)).toEqual([]);
  });

  it('asks a finder with only a confirmed address to bring it in too', async () => {
    const email = 'finder@example.org';
    const found = await post(foundItem({ contact: { email }, properties: { title: 'Kettle' } }));
    const token = linkIn(await readMail(portal.dataDir, email), '/contact/confirm').hash.slice(1);
    bodyOf(await acme.visitor.post('/contacts/confirm', { token }));
    await publish(found);
    bodyOf(await acme.staff.post(`${await claim(acme.user, found)}/decision`, { approve: true }));
    await portal.mailSent(acme);
    const { items } = bodyOf(await acme.user.get('/me/conversations'));
    expect(items[0]).toMatchObject({ reference: found.reference, withStaff: true });

    expect((await mailsTo(portal.dataDir, email)).at(-1)!.subject).toContain(
      'Please bring it to our staff',
    );
  });

  it('closes the loss that a clerk filed under the claimant’s number, and no other walk-in’s', async () => {
    const owner = await byPhone();
    const thing = { properties: { title: 'Inanga zither', colour: 'brown' } };
    const [hers, another] = [
      await acme.staff.postReport(lostItem({ ...thing, contact: { phone: owner.phone } })),
      await acme.staff.postReport(lostItem({ ...thing, contact: { phone: newNumber() } })),
    ];
    const found = await acme.staff.postReport(foundItem(thing));
    await acme.settle();
    bodyOf(await acme.staff.post(`${await claim(owner, found)}/decision`, { approve: true }));
    bodyOf(await acme.staff.post(`/reports/${found.id}/handover`, { ...BY_ID, codeLost: true }));

    expect([
      (await reportAs(acme.staff, hers)).status,
      (await reportAs(acme.staff, another)).status,
    ]).toEqual(['resolved', 'open']);
  });
});
