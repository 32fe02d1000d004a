import {
  BY_ID,
  bodyOf,
  callsAbout,
  formWith,
  foundPerson,
  GUARDIAN,
  mailsTo,
  makePartners,
  missingChild,
  newsFor,
  partnerMatches,
  reportAs,
  samplePortrait,
  sendSighting,
  settleAll,
  sightingsOf,
  startPortal,
  type TestPortal,
  today,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());

it('finds a missing child at a partner’s hospital by her face, and closes both cases', async () => {
  const { acme: police, globex: hospital } = portal;
  const [mother, neighbour] = [police.user, await police.signUp()];
  await makePartners(police, hospital);
  bodyOf(await neighbour.put('/me/alert-areas', { places: [['Rwanda', 'Kigali', 'Gasabo']] }));
  bodyOf(await police.staff.put(`/staff/${police.staff.id}/on-call`, { onCall: true }));

  const lost = await mother.postReport(missingChild(), [await samplePortrait(1)]);
  await police.settle();
  const subjects = (await mailsTo(portal.dataDir, police.staff.email)).map(
    ({ subject }) => subject,
  );
  expect(subjects).toContain(`Urgent, and nobody has taken it yet: Keza Ineza (${lost.reference})`);
  expect((await police.staff.get('/desk')).body.urgent).toBe(1);
  expect((await police.staff.post(`/reports/${lost.id}/take`)).body).toMatchObject({
    untaken: false,
  });
  expect((await police.staff.get('/cases')).body.items).toMatchObject([{ id: lost.id }]);

  bodyOf(await police.staff.post(`/reports/${lost.id}/alert`, {}));
  await sendSighting(police.visitor, lost, {}, await samplePortrait(1, 'other'));
  await police.settle();
  expect(await newsFor(neighbour)).toEqual(['public-alert']);
  expect((await police.visitor.get('/public-alerts')).body.items).toMatchObject([
    { report: { id: lost.id } },
  ]);
  expect(await sightingsOf(police.staff, lost)).toMatchObject([
    { face: 'strong', state: 'unverified' },
  ]);
  expect((await police.staff.get('/sightings')).body.items).toHaveLength(1);

  const patient = {
    occurredOn: today(),
    properties: {},
    condition: 'unconscious',
    facility: 'Ward 3',
  } as const;
  const found = await hospital.staff.postReport(foundPerson(patient), [
    await samplePortrait(1, 'other'),
  ]);
  await settleAll(hospital, police);
  const [atPolice] = await partnerMatches(police.staff);
  expect(atPolice).toMatchObject({
    reportId: lost.id,
    partner: 'globex',
    band: 'strong',
    referrals: [],
  });
  expect(atPolice!.reasons).toContain('The faces in the photos are very alike');
  const asked = await police.staff.call('POST', '/plugins/face-search/partner-searches', {
    form: formWith('photo', [await samplePortrait(1)]),
    headers: { prefer: 'wait=30' },
  });
  expect(asked.body.partners).toEqual([
    { slug: 'globex', name: 'The globex portal', band: 'strong' },
  ]);

  const path = `/partner-matches/${atPolice!.id}`;
  const referral = { fields: ['properties.firstName'], photoIds: [lost.photos[0]!.id] };
  bodyOf(await police.staff.post(`${path}/referrals`, referral));
  const [atHospital] = await partnerMatches(hospital.staff);
  expect(atHospital).toMatchObject({
    reportId: found.id,
    canConfirm: true,
    referrals: [{ sentBy: 'Test Person', details: { properties: [{ value: 'Keza' }] } }],
  });
  expect((await hospital.staff.fetch('GET', atHospital!.referrals[0]!.photos[0]!.url)).status).toBe(
    200,
  );

  bodyOf(await hospital.staff.post(`${path}/confirm`, {}));
  expect(await newsFor(mother)).toContain('match-confirmed');
  expect(await callsAbout(police.staff, lost)).toHaveLength(1);
  expect((await hospital.staff.get('/due-handovers')).body.items).toMatchObject([{ id: found.id }]);
  bodyOf(
    await hospital.staff.post(`/reports/${found.id}/handover`, {
      ...BY_ID,
      guardianCheck: GUARDIAN,
    }),
  );
  await settleAll(hospital, police);

  expect(await reportAs(mother, lost)).toMatchObject({ outcome: 'reunited', urgent: false });
  expect(await reportAs(hospital.staff, found)).toMatchObject({ outcome: 'reunited' });
  expect((await police.visitor.get('/public-alerts')).body.items).toEqual([]);
  expect(await newsFor(neighbour)).toEqual(['public-alert-ended']);
  expect(await callsAbout(police.staff, lost)).toEqual([]);
  expect(await portal.sql(hospital, 'select id from attachments')).toEqual([]);
});

it('answers a search by photo with a band alone, and only for what a partner offers', async () => {
  const { acme: police, globex: hospital } = portal;
  await makePartners(police, hospital);
  const found = await hospital.staff.postReport(foundPerson(), [await samplePortrait(4)]);
  await settleAll(hospital, police);
  async function search() {
    const form = formWith('photo', [await samplePortrait(4, 'other')]);
    const path = '/plugins/face-search/partner-searches';
    return bodyOf(await police.staff.call('POST', path, { form, headers: { prefer: 'wait=30' } }));
  }
  const change = async (changes: object) =>
    bodyOf(await hospital.staff.patch(`/reports/${found.id}/case`, changes));
  const first = await search();
  expect(first.partners).toMatchObject([{ band: 'strong' }]);

  await change({ keptFromPartners: true });
  expect((await search()).partners).toMatchObject([{ band: 'none' }]);
  await change({ keptFromPartners: false, restrictedTo: [hospital.staff.id] });
  expect((await search()).partners).toMatchObject([{ band: 'none' }]);
  const logged = await portal.sql(
    hospital,
    `select distinct details from audit_entries where action = 'partner.searched'`,
  );
  expect(logged).toEqual([{ details: [{ name: 'partner', value: 'acme' }] }]);

  bodyOf(await hospital.admin.delete('/partnerships/acme'));
  expect(
    (await police.staff.get(`/plugins/face-search/partner-searches/${first.id}`)).body.partners,
  ).toEqual([]);
  expect((await search()).partners).toEqual([]);
});
