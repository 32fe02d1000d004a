// "Status of my report", which also covers claims.
import { formatDate } from '@reunion/contracts';
import type { OwnClaim, OwnReport } from '@reunion/plugin-sdk/server';
import { choose, option, type Option } from '../questions.ts';
import { clip, ending } from '../screen.ts';
import { type Call, deskLine, REFERENCE_LENGTH } from './call.ts';
import { showPickUp } from './pick-up.ts';

const CLAIM_STATES = {
  open: 'claimOpen',
  approved: 'claimApproved',
  rejected: 'claimRejected',
  collected: 'claimCollected',
  closed: 'claimClosed',
} as const;

type Entry = Option<() => Promise<string>>;

function claimEntry(call: Call, claim: OwnClaim): Entry {
  const { id, reference, state, pickUpCode, pickUp } = claim;
  const { say } = call;
  const values = { report: clip(reference, REFERENCE_LENGTH), code: pickUpCode ?? '' };
  const text = say(pickUpCode ? 'claimCode' : CLAIM_STATES[state], values);
  return {
    key: id,
    label: say('listClaim', values),
    value: async () =>
      pickUp
        ? showPickUp(call, pickUp, { id, ...values, title: text })
        : ending(text, deskLine(call), say('neverPay')),
  };
}

function reportEntry(call: Call, own: OwnReport): Entry {
  const { ctx, caller, language, say } = call;
  const { id, state } = own;
  const date = formatDate(own.occurredOn, { ...ctx.portal.settings, language }, 'short');
  const values = { report: clip(own.reference, REFERENCE_LENGTH), date };
  const text = say(state, values);

  async function show(): Promise<string> {
    if (own.pickUp)
      return showPickUp(call, own.pickUp, { id, ...values, title: say('ready', values) });
    if (!own.renewable) return ending(text, deskLine(call));
    const title = state === 'expired' ? text : `${text} ${say('expiresSoon')}`;
    await choose(call, { id: `renew ${id}`, title, options: [option('renew', say('renew'))] });
    await caller.renew(id);
    return ending(say('renewed', values));
  }
  const label = say(own.direction === 'lost' ? 'listLost' : 'listFound', values);
  return { key: id, label, value: show };
}

export async function showRecords(call: Call): Promise<string> {
  const { caller, dialogue, say } = call;
  const options = [
    ...(await caller.claims()).map((claim) => claimEntry(call, claim)),
    ...(await caller.reports()).map((report) => reportEntry(call, report)),
  ];
  const [first, second] = options;
  if (!first) return ending(say('noRecords'), deskLine(call));
  if (!second && !dialogue.wasAsked('records')) return first.value();

  const show = await choose(call, { id: 'records', title: say('whichRecord'), options });
  return show();
}
