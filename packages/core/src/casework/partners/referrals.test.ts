import {
  BY_ID,
  bodyOf,
  callsAbout,
  foundDocument,
  foundPerson,
  GUARDIAN,
  lostPerson,
  makePartners,
  newsFor,
  partnerMatches,
  PASSWORD,
  type PeopledTenant,
  plainPhoto,
  reportAs,
  settleAll,
  uniqueName,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findTenants } from '../../model/find-tenants.ts';
import { systemScope } from '../../platform/context.ts';
import { readPhotoFile } from '../../reports/photos/photo-files.ts';

let portal: TestPortal;
let police: PeopledTenant;
let hospital: PeopledTenant;
beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
  ({ acme: police, globex: hospital } = portal);
});
afterAll(() => portal.stop());

const settled = () => settleAll(police, hospital);

/** A family's report at the police, its match at the hospital, and a referral of it with one photo. */
async function referred({ age = 30, found: changes = {} } = {}) {
  await makePartners(police, hospital);
  const name = uniqueName();
  const family = await police.signUp();
  const photos = [await plainPhoto(), await plainPhoto('#aa3333')];
  const lost = await family.postReport(
    lostPerson({ properties: { ...name, age }, comment: 'Not for the partner' }),
    photos,
  );
  const found = await hospital.staff.postReport(
    foundPerson({ properties: { ...name, age: Math.max(age, 18) }, ...changes }),
  );
  await settled();
  const path = `/partner-matches/${(await partnerMatches(police.staff, lost))[0]!.id}`;
  const referral = {
    fields: ['properties.age', 'place'],
    photoIds: [lost.photos[1]!.id],
    message: 'Is this her?',
  };
  bodyOf(await police.staff.post(`${path}/referrals`, referral));
  const [received] = (await partnerMatches(hospital.staff, found))[0]!.referrals;
  return {
    family,
    lost,
    found,
    path,
    referral,
    received: received!,
    copyId: received!.photos[0]!.id,
  };
}

async function confirmed(options: Parameters<typeof referred>[0] = {}) {
  const story = await referred(options);
  bodyOf(await hospital.staff.post(`${story.path}/confirm`, {}));
  await settled();
  return story;
}

/** What the hospital still holds of a referral: its row, its photo's row, and that one's file. */
async function copiesOf({ received, copyId }: { received: { id: string }; copyId: string }) {
  await settled();
  const [tenant] = await findTenants(portal.platform, { slug: 'globex' });
  const rows = await portal.sql(
    hospital,
    'select from referrals where id = ? union all select from attachments where id = ?',
    [received.id, copyId],
  );
  const file = await readPhotoFile(systemScope(portal.platform, tenant!), copyId, 'large');
  return rows.length + Number(file !== undefined);
}

async function outcomesOf({ lost, found }: Record<'lost' | 'found', { id: string }>) {
  await settled();
  return [
    (await reportAs(police.staff, lost)).outcome,
    (await reportAs(hospital.staff, found)).outcome,
  ];
}

describe('a referral', () => {
  it('passes what its sender chose and no more, once, and both audit logs record it', async () => {
    const { lost, found, path, referral, received } = await referred();
    bodyOf(await police.staff.post(`${path}/referrals`, referral));

    expect((await partnerMatches(hospital.staff, found))[0]!.referrals).toEqual([received]);
    expect(received).toMatchObject({
      incoming: true,
      sentBy: 'Test Person',
      message: 'Is this her?',
      photoCount: 1,
    });
    expect(received.details).toEqual({
      reference: lost.reference,
      place: lost.place,
      properties: [{ definition: expect.objectContaining({ key: 'age' }), value: 30 }],
    });
    for (const [tenant, action, partner] of [
      [police, 'referral.sent', 'globex'],
      [hospital, 'referral.received', 'acme'],
    ] as const) {
      expect(
        await portal.sql(tenant, 'select fields, details from audit_entries where action = ?', [
          action,
        ]),
      ).toEqual([
        {
          fields: ['properties.age', 'place', 'photos'],
          details: [{ name: 'partner', value: partner }],
        },
      ]);
    }
  });

  it('masks a number that was not chosen, wherever else it was typed', async () => {
    await makePartners(police, hospital);
    const found = await hospital.staff.postReport(
      foundDocument({ comment: 'It reads 1199080012345067' }),
    );
    await police.staff.postReport(foundDocument({ direction: 'lost' }));
    await settled();
    const [{ id, reportId }] = await partnerMatches(hospital.staff, found);
    bodyOf(await hospital.staff.post(`/partner-matches/${id}/referrals`, { fields: ['comment'] }));

    expect(reportId).toBe(found.id);
    expect(
      (await partnerMatches(police.staff)).find((match) => match.id === id)!.referrals[0]!.details!
        .comment,
    ).toBe('It reads •••••');
  });

  it('is refused for a field or a photo that is not the report’s, or a report that has changed', async () => {
    const [{ lost, path }, other] = [await referred(), await referred()];
    const send = async (json: object, headers = {}) =>
      (await police.staff.call('POST', `${path}/referrals`, { json, headers })).status;

    expect(await send({ fields: ['contact'] })).toBe(422);
    expect(await send({ photoIds: [other.lost.photos[0]!.id] })).toBe(422);
    expect(await send({}, { 'report-versions': `${lost.id}=99` })).toBe(412);
  });

  it('is not deleted unseen by a stale rejection, nor does a stale one reopen a rejected match', async () => {
    const { found, path } = await referred();
    const [{ version }] = await partnerMatches(hospital.staff, found);
    const stale = (action: string, json?: object) =>
      hospital.staff.call('POST', `${path}/${action}`, {
        json,
        headers: { 'if-match': `"${version}"` },
      });
    bodyOf(await police.staff.post(`${path}/referrals`, { message: 'One more thing' }));
    expect((await stale('reject')).body.code).toBe('partner_match_changed');

    bodyOf(await police.staff.post(`${path}/reject`));
    expect((await stale('referrals', {})).status).toBe(412);
  });

  it('is confirmed only by the side that has received one', async () => {
    expect((await police.staff.post(`${(await referred()).path}/confirm`, {})).body.code).toBe(
      'referral_needed',
    );
  });
});

describe('the copies that a referral made go', () => {
  type Story = Awaited<ReturnType<typeof referred>>;
  it.each<[string, (story: Story) => Promise<{ status: number }>]>([
    ['when the report is erased', ({ lost }) => police.admin.post(`/reports/${lost.id}/erase`)],
    [
      'when its reporter erases their account',
      ({ family }) => family.post('/me/erase', { password: PASSWORD }),
    ],
    ['when the report is deleted', ({ family, lost }) => family.delete(`/reports/${lost.id}`)],
    [
      'when the receiver’s report is erased',
      ({ found }) => hospital.admin.post(`/reports/${found.id}/erase`),
    ],
    [
      'when the report is kept out',
      ({ lost }) => police.staff.patch(`/reports/${lost.id}/case`, { keptFromPartners: true }),
    ],
    ['when the match is rejected', ({ path }) => hospital.staff.post(`${path}/reject`)],
    ['when the partnership ends', () => police.admin.delete('/partnerships/globex')],
  ])('%s', async (_, act) => {
    const story = await referred();
    expect(await copiesOf(story)).toBe(3);

    expect((await act(story)).status).toBeLessThan(300);
    expect(await copiesOf(story)).toBe(0);
  });

  it('with a photo that is removed from the report, while the rest stays', async () => {
    const story = await referred();
    bodyOf(
      await story.family.patch(`/reports/${story.lost.id}`, {
        removePhotos: story.referral.photoIds,
      }),
    );

    expect(await copiesOf(story)).toBe(1);
  });
});

describe('a confirmed referral', () => {
  it('asks for the guardian check if either side says that it is a child, and then closes both', async () => {
    const story = await confirmed({ age: 17 });
    const handOver = (more = {}) =>
      hospital.staff.post(`/reports/${story.found.id}/handover`, { ...BY_ID, ...more });
    expect(await newsFor(story.family)).toEqual(['match-confirmed']);

    expect(
      (await hospital.staff.patch(`/reports/${story.found.id}`, { status: 'resolved' })).body.code,
    ).toBe('guardian_check_required');
    expect((await handOver()).status).toBe(422);
    bodyOf(await handOver({ guardianCheck: GUARDIAN }));
    expect(await outcomesOf(story)).toEqual(['reunited', 'reunited']);
    expect(await newsFor(story.family)).toEqual(['report-resolved', 'match-confirmed']);
    expect(await copiesOf(story)).toBe(0);
  });

  it.each([
    ['staff close an adult’s', 30, 'staff', 'reunited'],
    ['staff close a child’s', 17, 'staff', null],
    ['the family closes it', 30, 'family', null],
  ])('when %s at the side of the loss', async (_, age, who, outcome) => {
    const story = await confirmed({ age });
    bodyOf(
      await (who === 'staff' ? police.staff : story.family).patch(`/reports/${story.lost.id}`, {
        status: 'resolved',
      }),
    );

    expect(await outcomesOf(story)).toEqual(['reunited', outcome]);
    const due = JSON.stringify((await hospital.staff.get('/due-handovers?limit=100')).body);
    expect(due.includes(story.found.id)).toBe(outcome === null);
  });

  it.each<[string, (story: Awaited<ReturnType<typeof confirmed>>) => Promise<unknown>, string]>([
    ['rejected', ({ path }) => hospital.staff.post(`${path}/reject`), 'match-withdrawn'],
    [
      'hidden',
      ({ found }) => hospital.staff.patch(`/reports/${found.id}`, { status: 'hidden' }),
      'match-withdrawn',
    ],
    ['erased', ({ found }) => hospital.admin.post(`/reports/${found.id}/erase`), 'match-withdrawn'],
    [
      'transferred',
      ({ found }) =>
        hospital.staff.patch(`/reports/${found.id}`, {
          status: 'resolved',
          outcome: 'transferred',
        }),
      'match-closed',
    ],
    [
      'cut off by the end of the partnership',
      () => hospital.admin.delete('/partnerships/acme'),
      'match-withdrawn',
    ],
  ])('tells the family when it is %s, and their search goes on', async (_, act, news) => {
    const story = await confirmed();
    await act(story);
    await settled();

    expect(await newsFor(story.family)).toEqual([news, 'match-confirmed']);
    expect((await reportAs(story.family, story.lost)).status).toBe('open');
  });

  it('is also a call to the family, since no message says where to go', async () => {
    expect(await callsAbout(police.staff, (await confirmed()).lost)).toMatchObject([
      { reason: 'match-confirmed' },
    ]);
  });

  it('asks for the guardian check once a correction makes it a child’s', async () => {
    const { lost, found } = await confirmed();
    bodyOf(await police.staff.patch(`/reports/${lost.id}`, { properties: { age: 15 } }));
    await settled();

    expect(
      (await hospital.staff.get(`/reports/${found.id}/handover`)).body.needsGuardianCheck,
    ).toBe(true);
  });

  it('is not closed on a family’s word because staff edit their report afterwards', async () => {
    const story = await confirmed();
    bodyOf(await story.family.patch(`/reports/${story.lost.id}`, { status: 'resolved' }));
    bodyOf(await police.staff.patch(`/reports/${story.lost.id}`, { comment: 'Tidied' }));

    expect(await outcomesOf(story)).toEqual(['reunited', null]);
  });

  it('stands when its case is restricted, and must be rejected before the report is kept out', async () => {
    const story = await confirmed();
    const change = (changes: object) =>
      hospital.staff.patch(`/reports/${story.found.id}/case`, changes);
    expect((await change({ keptFromPartners: true })).body.code).toBe('already_paired');
    bodyOf(await change({ restrictedTo: [hospital.staff.id] }));
    bodyOf(await hospital.staff.post(`/reports/${story.found.id}/handover`, BY_ID));

    expect(await outcomesOf(story)).toEqual(['reunited', 'reunited']);
    expect(await newsFor(story.family)).not.toContain('match-withdrawn');
  });

  it('of an adult who declines contact tells the family only that', async () => {
    const [adult, child] = [await referred(), await referred({ age: 17 })];
    const decline = ({ path }: { path: string }) =>
      hospital.staff.post(`${path}/confirm`, { declinesContact: true });
    expect((await decline(child)).body.code).toBe('adults_only');
    bodyOf(await decline(adult));

    expect(await outcomesOf(adult)).toEqual(['declines-contact', 'declines-contact']);
    expect(await newsFor(adult.family)).toEqual(['person-located']);
  });

  it('stands in the way of a second match', async () => {
    const { lost } = await confirmed();
    const other = await police.staff.postReport(foundPerson());

    expect(
      (await police.staff.post('/matches', { lostId: lost.id, foundId: other.id })).body.code,
    ).toBe('already_paired');
  });

  it('of someone who has died becomes a call, and closes both once the family has been told', async () => {
    const story = await confirmed({ found: { condition: 'deceased' } });
    expect(await reportAs(story.family, story.lost)).toEqual(story.lost);
    expect(await outcomesOf(story)).toEqual([null, null]);
    for (const changes of [{ condition: 'well' }, { status: 'hidden' }])
      expect((await hospital.staff.patch(`/reports/${story.found.id}`, changes)).body.code).toBe(
        'death_untold',
      );
    expect((await hospital.staff.post(`${story.path}/referrals`, {})).body.errors.fields.code).toBe(
      'condition_needed',
    );

    const [call] = await callsAbout(police.staff, story.lost);
    bodyOf(await police.staff.post(`/calls/${call!.id}/attempts`, { result: 'reached' }));
    expect(await outcomesOf(story)).toEqual(['deceased', 'deceased']);
    expect(await newsFor(story.family)).toEqual([]);
  });

  it('of someone who has died falls when the death is taken back', async () => {
    const story = await confirmed({ found: { condition: 'deceased' } });
    bodyOf(await police.staff.delete(`/reports/${story.lost.id}/death`));

    expect(await partnerMatches(hospital.staff, story.found)).toContainEqual(
      expect.objectContaining({ state: 'rejected' }),
    );
    expect(await callsAbout(police.staff, story.lost)).toEqual([]);
    expect(await reportAs(story.family, story.lost)).toEqual(story.lost);
    expect(await newsFor(story.family)).toEqual([]);
  });

  it('of someone who dies afterwards becomes a call too', async () => {
    const story = await confirmed();
    bodyOf(
      await hospital.staff.patch(`/reports/${story.found.id}`, {
        status: 'resolved',
        outcome: 'deceased',
      }),
    );

    expect(await outcomesOf(story)).toEqual([null, 'deceased']);
    expect(
      (await hospital.staff.patch(`/reports/${story.found.id}`, { status: 'open' })).body.code,
    ).toBe('death_untold');
    expect(await callsAbout(police.staff, story.lost)).toMatchObject([
      { reason: 'person-deceased' },
    ]);
    expect((await partnerMatches(police.staff, story.lost))[0]).toMatchObject({
      state: 'confirmed',
    });
    expect(await newsFor(story.family)).toEqual(['match-confirmed']);
  });
});
