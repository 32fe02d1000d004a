import {
  type ApiClient,
  bodyOf,
  foundDocument,
  foundItem,
  foundPerson,
  lostItem,
  lostPerson,
} from '@reunion/testing';
import sharp from 'sharp';
import { draw, type Drawing } from '../demo/drawings.ts';
import type { PortalRecorder } from './portal-recorder.ts';

type Cast = Record<'staff' | 'owner' | 'finder' | 'claimant', ApiClient>;

const FACE = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320" viewBox="0 0 200 200">
  <rect width="200" height="200" fill="#dfe7ee"/><path d="M30 200q5-42 70-44 65 2 70 44z" fill="#35659e"/>
  <rect x="82" y="130" width="36" height="36" rx="14" fill="#96603c"/>
  <ellipse cx="100" cy="78" rx="48" ry="52" fill="#241a15"/>
  <ellipse cx="100" cy="96" rx="42" ry="53" fill="#b57a50"/>
  <g fill="#fff"><ellipse cx="82" cy="86" rx="9" ry="4.5"/><ellipse cx="118" cy="86" rx="9" ry="4.5"/></g>
  <g fill="#241a15"><circle cx="82" cy="86" r="4.5"/><circle cx="118" cy="86" r="4.5"/></g>
  <g fill="none" stroke-linecap="round" stroke-width="3">
    <path d="M71 77q10-6 21-1M108 76q11-5 21 1" stroke="#241a15"/>
    <path d="M97 90l-6 19q9 6 18 0" stroke="#7d4c2d"/></g>
  <path d="M84 124q16-7 32 0-16 13-32 0z" fill="#7e3730"/></svg>`;

export function drawnFace(): Promise<Buffer> {
  return sharp(Buffer.from(FACE)).png().toBuffer();
}

export async function smallDrawing(drawing: Drawing): Promise<Buffer> {
  return sharp(await draw(drawing))
    .resize(320)
    .toBuffer();
}

const thing = (title: string) => ({ properties: { title } });
const person = (firstName: string, lastName: string, age?: number, race?: string) => ({
  properties: { firstName, lastName, age, race },
});

async function change(by: ApiClient, id: string, changes: object): Promise<void> {
  bodyOf(await by.patch(`/reports/${id}`, changes));
}

function resolve(by: ApiClient, id: string, outcome: string): Promise<void> {
  return change(by, id, { status: 'resolved', outcome });
}

async function addPeople(portal: PortalRecorder, { staff, owner, finder }: Cast): Promise<void> {
  const face = await drawnFace();
  const found = (name: string, by: ApiClient, details: object): Promise<string> =>
    portal.post(name, by, foundPerson(details));
  const lost = (name: string, details: object): Promise<string> =>
    portal.post(name, owner, lostPerson(details), face);

  await lost('missingWithRace', person('Aline', 'Uwase', 31, 'Black'));
  await portal.post(
    'foundAdultByStaff',
    staff,
    foundPerson({ ...person('Eric', 'Habimana', 45), comment: 'Unconscious, in ward 4' }),
    face,
  );
  await found('foundAdultByStaffPostedAsPublic', staff, {
    ...person('Odette', 'Mukamana', 52),
    audience: 'public',
  });
  const published = await found('foundAdultPublished', finder, person('Gaspard', 'Rukundo', 80));
  await change(staff, published, { status: 'open' });
  const patched = await found('foundAdultPatchedPublic', staff, {
    ...person('Beata', 'Ingabire', 38),
    audience: 'staff',
  });
  await change(staff, patched, { audience: 'public' });
  const repeated = await found(
    'foundAdultPatchedPublicUnchanged',
    staff,
    person('Leon', 'Gatete', 61),
  );
  await change(staff, repeated, { audience: 'public' });
  const members = await found('foundAdultPatchedMembers', staff, person('Chantal', 'Umutoni', 27));
  await change(staff, members, { audience: 'members' });
  const shownChild = await found('foundChildPatchedPublic', staff, person('Kevin', 'Ishimwe', 9));
  await change(staff, shownChild, { audience: 'public' });
  await found('foundChild', staff, person('Divine', 'Keza', 6));
  await found('foundPersonOfUnknownAge', staff, person('Theo', 'Nkusi'));
  await found('foundAdultPending', finder, person('Vestine', 'Nyira', 74));

  const pair = async (name: string, details: object, declinesContact = false): Promise<string> => {
    const lostId = await lost(`${name}Lost`, details);
    const foundId = await found(`${name}Found`, staff, details);
    const match = await staff.post('/matches', { lostId, foundId, declinesContact });
    portal.matches[name] = bodyOf(match).id;
    return foundId;
  };
  await pair('declinesContact', person('Patrick', 'Mugisha', 29), true);
  await resolve(staff, await pair('reunitedPair', person('Solange', 'Uwera', 40)), 'reunited');
  await pair('confirmedOpenPair', person('Innocent', 'Bizimana', 66));

  const guardianCheck = { relationship: 'Mother', evidence: 'Birth certificate' };
  const handover = { receiverName: 'Grace Kaneza', identityCheck: 'National ID', guardianCheck };
  await pair('reunitedChild', person('Samuel', 'Hirwa', 7));
  await portal.handOver('reunitedChildFound', staff, handover);
  await resolve(owner, await lost('lostReunitedAlone', person('Yvan', 'Shema', 22)), 'reunited');
}

async function addOutcomes(portal: PortalRecorder, { staff, owner, finder }: Cast): Promise<void> {
  const lost = (name: string, title: string): Promise<string> =>
    portal.post(name, owner, lostItem(thing(title)));
  const found = (name: string, title: string, by = staff): Promise<string> =>
    portal.post(name, by, foundItem(thing(title)));
  const pair = async (name: string, title: string): Promise<[string, string]> => {
    const [lostId, foundId] = [
      await lost(`${name}Lost`, title),
      await found(`${name}Found`, title),
    ];
    portal.matches[name] = bodyOf(await staff.post('/matches', { lostId, foundId })).id;
    return [lostId, foundId];
  };

  await resolve(owner, await lost('lostReturned', 'Guitar'), 'returned');
  await resolve(owner, await lost('lostWithdrawn', 'Notebook'), 'withdrawn');
  await resolve(staff, await lost('lostDisposed', 'Lunch box'), 'disposed');
  await resolve(staff, await found('foundReturned', 'Helmet'), 'returned');
  await resolve(finder, await found('foundWithdrawn', 'Scarf', finder), 'withdrawn');
  await resolve(staff, await found('foundDisposed', 'Thermos'), 'disposed');
  await resolve(staff, (await pair('returnedPair', 'Camera'))[1], 'returned');
  await pair('rejectedPair', 'Radio');
  bodyOf(await staff.post(`/matches/${portal.matches.rejectedPair}/reject`));

  await change(owner, await lost('hiddenByReporter', 'Necklace'), { status: 'hidden' });
  await change(staff, await lost('hiddenByStaff', 'Lottery ticket'), { status: 'hidden' });
  await change(staff, await found('expired', 'Raincoat'), { status: 'expired' });
  const suitcase = await smallDrawing('suitcase');
  await portal.postAndDelete('deletedRestorable', owner, lostItem(thing('Suitcase')), suitcase);

  const handover = { receiverName: 'Moses Karemera', identityCheck: 'Passport' };
  const reopened = await found('handedOverThenReopened', 'Tablet');
  await portal.handOver('handedOverThenReopened', staff, handover);
  await change(staff, reopened, { status: 'open' });
}

async function addDocuments(portal: PortalRecorder, { staff, owner, finder }: Cast): Promise<void> {
  const documentNumber = '1199080012345067';
  const nameOnDocument = 'Jean Claude Niyonzima';
  const found = foundDocument({
    comment: 'The card reads 1 1990 8 0012345 0 67, and was by the gate',
    properties: {
      documentType: 'National ID 1199-0800-1234-5067',
      nameOnDocument,
      placeOfIssue: 'Huye',
      documentNumber,
    },
  });
  const id = await portal.post('documentNumberRepeated', finder, found, await smallDrawing('card'));
  const lost = { ...found, direction: 'lost', comment: '' };
  await portal.post('lostDocumentSuggested', owner, {
    ...lost,
    properties: { nameOnDocument, documentNumber },
  });
  await portal.post('walkInWithPhoneOnly', staff, {
    ...lost,
    properties: { nameOnDocument: 'Manzi Yves', documentNumber: '20231457' },
    contact: { name: 'Manzi Yves', phone: '+250788000111' },
  });
  bodyOf(await staff.post(`/reports/${id}/notes`, { text: 'Rang the sector office' }));
  bodyOf(await portal.tenant.visitor.post(`/reports/${id}/flags`, { reason: 'wrong' }));
}

async function addMerges(portal: PortalRecorder, { staff, owner, finder }: Cast): Promise<void> {
  const merge = async (id: string, intoId: string): Promise<void> => {
    bodyOf(await staff.post(`/reports/${id}/merge`, { intoId }));
  };
  const a = await portal.post('mergedA', owner, lostItem(thing('Bicycle')));
  const b = await portal.post('mergedB', finder, lostItem(thing('Green bicycle')));
  const c = await portal.post('mergedC', staff, lostItem(thing('Green racing bicycle')));
  await merge(a, b);
  await merge(b, c);

  const missing = lostPerson(person('Fabrice', 'Ntwari', 35));
  const duplicate = await portal.post('duplicateWithPhoto', owner, missing, await drawnFace());
  await merge(duplicate, await portal.post('keptWithoutPhoto', staff, missing));
}

async function addConversations(portal: PortalRecorder, cast: Cast): Promise<void> {
  const { staff, owner, claimant } = cast;
  async function claim(name: string, title: string, approve?: boolean, lostReportId?: string) {
    const found = foundItem({ ...thing(title), keptAt: 'Shelf 2' });
    const reportId = await portal.post(`${name}Found`, staff, found);
    const proof = 'My initials are written inside';
    const { id } = bodyOf(
      await claimant.post(`/reports/${reportId}/claims`, { proof, lostReportId }),
    );
    if (approve !== undefined) {
      const text = approve ? 'Come to the desk' : 'That does not fit';
      bodyOf(await staff.post(`/conversations/${id}/decision`, { approve, text }));
    }
    const { pickUpCode } = bodyOf(await claimant.get(`/conversations/${id}`));
    return (portal.conversations[name] = { id, ...(pickUpCode && { pickUpCode }) });
  }

  const wallet = lostItem(thing('Wallet'));
  const lostId = await portal.post(
    'claimApprovedLost',
    claimant,
    wallet,
    await smallDrawing('wallet'),
  );
  await claim('claimApproved', 'Wallet', true, lostId);
  await claim('claimApprovedWithoutLostReport', 'Headphones', true);
  await claim('claimRejected', 'Watch', false);
  await claim('claimOpen', 'Spectacles');
  const { id, pickUpCode: code } = await claim('claimCollected', 'Laptop', true);
  await portal.handOver('claimCollectedFound', staff, { receiverName: 'Nadia Akaliza', code });
  portal.conversations.claimCollected = { id };

  const backpack = lostItem({ ...thing('Backpack'), comment: 'Sac à dos “bleu”\nwith a \\ tag' });
  const reportId = await portal.post(
    'lostWithTips',
    owner,
    backpack,
    await smallDrawing('backpack'),
  );
  async function tip(name: string, text: string): Promise<string> {
    const sent = { text, name: 'A passer-by', email: 'passer-by@example.org' };
    const answer = bodyOf(await portal.tenant.visitor.post(`/reports/${reportId}/tips`, sent));
    portal.conversations[name] = { id: answer.id, accessKey: answer.accessKey };
    return answer.id;
  }
  const answered = await tip('tipAnswered', 'I saw it on the bus');
  bodyOf(await owner.post(`/conversations/${answered}/messages`, { text: 'Which bus was it?' }));
  await tip('tipHeld', 'Send 5000 RWF and I will bring it');
}

/** A report in every status and with every outcome, and all that can happen around one. */
export async function fillCasework(portal: PortalRecorder): Promise<Cast> {
  const cast = {
    staff: await portal.signUp('staff', 'Claire Mutesi', 'staff'),
    owner: await portal.signUp('owner', 'Grace Kaneza'),
    finder: await portal.signUp('finder', 'Didier Munyana'),
    claimant: await portal.signUp('claimant', 'Nadia Akaliza'),
  };
  const { owner, finder } = cast;
  bodyOf(await finder.patch('/me/alerts', { topic: 'claims', mail: false }));
  bodyOf(await finder.patch('/me/alerts', { topic: 'searches', app: false, mail: false }));
  bodyOf(await owner.post('/saved-searches', { filters: { q: 'spectacles' }, alert: true }));

  await addPeople(portal, cast);
  const [newest] = bodyOf(await owner.get('/notifications')).items;
  bodyOf(await owner.post('/notifications/read', { upTo: newest.id }));
  for (const add of [addOutcomes, addDocuments, addMerges, addConversations]) {
    await add(portal, cast);
  }

  portal.searches.push(
    { as: 'visitor', q: 'uwasse', finds: 'missingWithRace' },
    { as: 'visitor', q: 'backpack', finds: 'lostWithTips' },
    { as: 'staff', q: '1199080012345067', finds: 'documentNumberRepeated' },
    { as: 'staff', q: 'keza', finds: 'foundChild' },
  );
  return cast;
}
