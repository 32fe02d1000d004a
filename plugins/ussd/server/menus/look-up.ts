// "Was my document found?", and the claim or the report that follows.
import { type CategoryDefinition, newClaimSchema } from '@reunion/contracts';
import * as z from 'zod';
import { ask, choose, option } from '../questions.ts';
import { clip, ending } from '../screen.ts';
import { type Call, deskLine, nextNews, REFERENCE_LENGTH } from './call.ts';
import { nameOfPlace, ROUGH_DEPTH } from './place.ts';
import { reportDocument } from './report-document.ts';

const resultSchema = z.object({
  number: z.string(),
  found: z.array(z.object({ id: z.string(), report: z.string(), place: z.string() })),
});
type Result = z.output<typeof resultSchema>;

/** The result is kept as the answer, or each later step would count as another look-up. */
async function askAndSearch(call: Call): Promise<Result> {
  const { caller, say } = call;
  const kept = await ask(call, {
    id: 'number',
    title: say('askNumber'),
    max: 64,
    async read(number) {
      if (!caller.canLookUp(number)) return { complaint: say('cannotLookUp') };
      const found = (await caller.findDocuments(number)).map(({ id, reference, place }) => ({
        id,
        report: clip(reference, REFERENCE_LENGTH),
        place: nameOfPlace(place.slice(0, ROUGH_DEPTH)),
      }));
      return { value: JSON.stringify({ number, found }) };
    },
  });
  return resultSchema.parse(JSON.parse(kept));
}

async function claim(call: Call, { id, report }: Result['found'][number]): Promise<string> {
  const { caller, say } = call;
  // Always, since the phone and its account may be a relative's.
  const name = await ask(call, { id: 'name', title: say('askName'), max: 100 });
  const proof = await ask(call, {
    id: 'proof',
    title: say('askProof'),
    max: 500,
    read: async (value) =>
      newClaimSchema.safeParse({ proof: value }).success
        ? { value }
        : { complaint: say('proofShort') },
  });

  const news = await nextNews(call, 'textsDecision');
  await caller.claim(id, { proof, name });
  return ending(say('claimSent', { report }), news, say('neverPay'), deskLine(call));
}

export async function lookUp(call: Call, categories: CategoryDefinition[]): Promise<string> {
  const { say } = call;
  const { number, found } = await askAndSearch(call);
  if (found.length === 0) {
    const options = [option('report', say('reportLoss'))];
    await choose(call, { id: 'not-found', title: say('notFound'), options });
    return reportDocument(call, categories, 'lost', number);
  }

  const options = found.map((value) => ({
    key: value.id,
    label: [say('claimIt', value), value.place].filter(Boolean).join(', '),
    value,
  }));
  return claim(call, await choose(call, { id: 'found', title: say('isFound'), options }));
}
