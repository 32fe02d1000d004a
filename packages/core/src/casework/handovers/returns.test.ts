import {
  addOffice,
  bodyOf,
  BY_ID,
  callsAbout,
  claim,
  foundDocument,
  foundItem,
  foundPerson,
  idsOf,
  logAt,
  lostItem,
  mailsTo,
  newNumber,
  newsFor,
  oneOfAKind,
  reportAs,
  signInByPhone,
  startPortal,
  type TestPortal,
  textsTo,
  unzip,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
let staff: TestPortal['acme']['staff'];
let office: Awaited<ReturnType<typeof addOffice>>;

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on' } });
  ({ acme } = portal);
  ({ staff } = acme);
  office = await addOffice(acme.admin);
});
afterAll(() => portal.stop());

const COURIER = { ...BY_ID, method: 'courier', carrier: 'Iposita', trackingNumber: 'RR123RW' };
const PROXY = {
  ...BY_ID,
  method: 'proxy',
  onBehalfOf: 'Aline Uwase',
  authorityCheck: 'Her letter',
};

const newOwner = (phone?: string) => signInByPhone(portal.dataDir, acme.visitor, phone);
const handOver = ({ id }, body, by = staff) => by.post(`/reports/${id}/handover`, body);
const termsOf = async ({ id }, by = staff) => bodyOf(await by.get(`/reports/${id}/handover`));

async function approved(owner, found, lost?) {
  const path = await claim(owner, found, lost);
  bodyOf(await staff.post(`${path}/decision`, { approve: true }));
  const page = async () => bodyOf(await owner.get(path));
  return { page, code: (await page()).pickUpCode };
}

describe('a courier or a proxy', () => {
  it('needs its details, staff, and a thing', async () => {
    const missing = async (found, body, by?) =>
      Object.keys((await handOver(found, body, by)).body.errors);
    const found = await logAt(staff, office);
    expect(await missing(found, { ...BY_ID, method: 'courier' })).toEqual([
      'carrier',
      'trackingNumber',
    ]);
    expect(await missing(found, { ...BY_ID, method: 'proxy' })).toEqual([
      'onBehalfOf',
      'authorityCheck',
    ]);
    expect(await missing(await staff.postReport(foundPerson()), COURIER)).toEqual(['method']);

    const atHome = await acme.user.postReport(foundItem());
    const { code } = await approved(await newOwner(), atHome);
    expect(await missing(atHome, { ...PROXY, code }, acme.user)).toEqual(['method']);
    expect(bodyOf(await handOver(found, { ...BY_ID, carrier: 'Left over' }))).toMatchObject({
      method: 'collection',
      carrier: '',
      office: { name: office.name },
    });
  });

  it('tells a claimant that it was sent, and nothing of a later return to someone else', async () => {
    const phone = newNumber();
    const [owner, found] = [await newOwner(phone), await logAt(staff, office, oneOfAKind())];
    const { page } = await approved(owner, found);
    expect((await handOver(found, { ...COURIER, identityCheck: '' })).status).toBe(422);
    expect(bodyOf(await handOver(found, COURIER))).toMatchObject({
      ...COURIER,
      againstCode: false,
    });
    await acme.settle();
    expect((await textsTo(portal.dataDir, phone)).at(-1)).toContain(
      'sent to you by courier. Iposita, tracking number RR123RW',
    );

    bodyOf(await staff.patch(`/reports/${found.id}`, { status: 'open' }));
    bodyOf(await handOver(found, { ...COURIER, trackingNumber: 'ANOTHER' }));
    expect((await page()).pickUp).toEqual({
      state: 'sent',
      carrier: 'Iposita',
      trackingNumber: 'RR123RW',
    });
    const archive = await unzip((await owner.get('/me/data.zip')).bytes);
    expect(JSON.parse(String(archive['data/handovers.jsonl']))).toMatchObject({
      method: 'courier',
      trackingNumber: 'RR123RW',
    });
  });

  it('tells the loss that an earlier handover closed nothing of a later one', async () => {
    const owner = await newOwner();
    const lost = await owner.postReport(lostItem(oneOfAKind()));
    const found = await logAt(staff, office, oneOfAKind());
    bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));
    bodyOf(await handOver(found, BY_ID));
    bodyOf(await staff.patch(`/reports/${found.id}`, { status: 'open' }));
    bodyOf(await handOver(found, COURIER));

    expect(await newsFor(owner)).not.toContain('match-sent');
    expect((await termsOf(lost, owner)).pickUp).toBeNull();
    const archive = await unzip((await owner.get('/me/data.zip')).bytes);
    expect(String(archive['data/handovers.jsonl'])).not.toContain(COURIER.trackingNumber);
  });

  it('tells a matched owner who collected it, by mail or else by a call', async () => {
    const email = 'aline@example.org';
    const scripts = [];
    for (const contact of [{ email }, { name: 'Has no phone' }]) {
      const lost = await staff.postReport(lostItem({ ...oneOfAKind(), contact }));
      const found = await logAt(staff, office, oneOfAKind());
      bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));
      expect(bodyOf(await handOver(found, PROXY))).toMatchObject(PROXY);
      scripts.push(...(await callsAbout(staff, lost)).map(({ message }) => message));
    }
    await acme.settle();

    const told = expect.stringContaining('Collected by: Keza');
    expect(scripts).toEqual([told]);
    expect((await mailsTo(portal.dataDir, email)).map(({ text }) => text)).toContainEqual(told);
  });

  it('asks a proxy for the code, and forgets the owner when they are erased', async () => {
    const [owner, found] = [await newOwner(), await logAt(staff, office, oneOfAKind())];
    const { code } = await approved(owner, found);
    expect(Object.keys((await handOver(found, PROXY)).body.errors)).toEqual(['code']);
    bodyOf(await handOver(found, { ...PROXY, code }));
    const [lost, parcel] = [
      await owner.postReport(lostItem(oneOfAKind())),
      await logAt(staff, office, oneOfAKind()),
    ];
    bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: parcel.id }));
    bodyOf(await handOver(parcel, COURIER));
    expect((await termsOf(lost, owner)).pickUp).toMatchObject({ state: 'sent' });

    bodyOf(await owner.post('/me/erase', {}));
    await acme.settle();
    expect((await termsOf(found)).receipt).toMatchObject({
      receiverName: 'Keza',
      onBehalfOf: '',
      authorityCheck: '',
    });
    expect((await termsOf(parcel)).receipt).toMatchObject({
      carrier: 'Iposita',
      trackingNumber: '',
    });
  });
});

describe('a bag with a card in it', () => {
  async function bagWithCard() {
    const bag = await logAt(staff, office, { ...oneOfAKind(), keptAt: 'B2' });
    return { bag, card: await staff.postReport(foundDocument({ containerId: bag.id })) };
  }

  it('collects the same owner’s claims along, decided or not', async () => {
    const [owner, { bag, card }] = [await newOwner(), await bagWithCard()];
    const licence = await staff.postReport(foundDocument({ containerId: bag.id }));
    const [{ code }, { page }] = [await approved(owner, bag), await approved(owner, card)];
    const undecided = await claim(owner, licence);
    expect((await termsOf(bag)).contents).toMatchObject([
      { id: card.id, awaitedBy: 'same-owner' },
      { id: licence.id, awaitedBy: 'nobody', openClaims: 0 },
    ]);

    const receipt = bodyOf(await handOver(bag, { ...COURIER, code }));
    expect(idsOf(receipt.alongWith)).toEqual([card.id, licence.id]);
    expect(await page()).toMatchObject({ state: 'collected', pickUp: { state: 'sent' } });
    expect(bodyOf(await owner.get(undecided)).state).toBe('collected');
    expect((await newsFor(owner)).filter((kind) => kind !== 'claim-approved')).toEqual([
      'claim-sent',
    ]);
  });

  it('forgets an erased owner in the card’s handover too', async () => {
    const [owner, { bag, card }] = [await newOwner(), await bagWithCard()];
    bodyOf(await handOver(bag, { ...PROXY, code: (await approved(owner, bag)).code }));
    bodyOf(await owner.post('/me/erase', {}));

    expect((await termsOf(card)).receipt).toMatchObject({ onBehalfOf: '', authorityCheck: '' });
  });

  it('is refused while someone else waits for the card, until that is taken out', async () => {
    const { bag, card } = await bagWithCard();
    const { code } = await approved(await newOwner(), bag);
    const other = await approved(await newOwner(), card);
    expect((await termsOf(bag)).contents).toMatchObject([{ awaitedBy: 'someone-else' }]);
    expect((await handOver(bag, { ...BY_ID, code })).body).toMatchObject({
      code: 'contents_spoken_for',
      params: { references: card.reference },
    });

    expect(
      bodyOf(await handOver(bag, { ...BY_ID, code, takeOutIds: [card.id] })).alongWith,
    ).toEqual([]);
    expect(await reportAs(staff, card)).toMatchObject({
      status: 'open',
      containerId: null,
      keptAt: 'B2',
    });
    expect(await other.page()).toMatchObject({
      pickUpCode: other.code,
      pickUp: { state: 'ready' },
    });
  });

  it('closes the card’s match once staff say that the owner is the same', async () => {
    const { bag, card } = await bagWithCard();
    const lost = await staff.postReport(
      foundDocument({ direction: 'lost', contact: { name: 'Keza' } }),
    );
    bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: card.id }));
    expect((await termsOf(bag)).contents).toMatchObject([{ expectedName: 'Keza' }]);
    expect((await handOver(bag, BY_ID)).body.code).toBe('contents_spoken_for');

    bodyOf(await handOver(bag, { ...BY_ID, sameOwnerIds: [card.id] }));
    expect((await reportAs(staff, lost)).outcome).toBe('returned');
    expect((await termsOf(lost)).receipt).toMatchObject({ reference: card.reference, ...BY_ID });
  });

  it('goes whole against the card’s code', async () => {
    const { bag, card } = await bagWithCard();
    const { code, page } = await approved(await newOwner(), card);
    expect((await termsOf(card)).container).toMatchObject({ id: bag.id, awaitedBy: 'nobody' });

    bodyOf(await handOver(card, { receiverName: 'Keza', code, withContainer: true }));
    expect((await page()).state).toBe('collected');
    expect((await reportAs(staff, card)).containerId).toBe(bag.id);
    expect((await reportAs(staff, bag)).outcome).toBe('returned');
    expect((await termsOf(bag)).receipt).toMatchObject({
      againstCode: true,
      alongWith: [{ id: card.id }],
    });
  });

  it('does not go against the card’s code if it is someone else’s, or the card is out', async () => {
    const { bag, card } = await bagWithCard();
    const { code } = await approved(await newOwner(), card);
    await approved(await newOwner(), bag);
    const refusal = async () =>
      (await handOver(card, { ...BY_ID, code, withContainer: true })).body.code;

    expect(await refusal()).toBe('contents_spoken_for');
    bodyOf(await staff.patch(`/reports/${card.id}`, { containerId: null }));
    expect(await refusal()).toBe('changed_meanwhile');
  });
});
