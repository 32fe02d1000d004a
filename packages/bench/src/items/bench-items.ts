import { loadConfig } from '@reunion/core';
import {
  bodyOf,
  foundItem,
  lostItem,
  type PeopledTenant,
  searchItems,
  startPortal,
} from '@reunion/testing/portal';
import { Dice } from '../dice.ts';
import { type Figure, printFigures } from '../figures.ts';
import { bm25 } from './bm25.ts';
import { drawDistractors } from './distractors.ts';
import { PARAPHRASES } from './paraphrases.ts';

const DEADLINE_MS = 30 * 60 * 1000;
const SEED = 1;

/** Of each wanted item, from 0. It is -1 where the item was not found at all. */
type Ranks = number[];

function within(name: string, ranks: Ranks, first: number): Figure {
  const found = ranks.filter((rank) => rank >= 0 && rank < first);
  return { name, value: (100 * found.length) / ranks.length, unit: '%' };
}

/** Files each owner's words as a lost report, and looks for the item among its matches. */
async function matchRanks(acme: PeopledTenant, wantedIds: string[]): Promise<Ranks> {
  const lostIds: string[] = [];
  for (const { words } of PARAPHRASES) {
    lostIds.push((await acme.staff.postReport(lostItem({ properties: { title: words } }))).id);
  }
  await acme.settle(DEADLINE_MS);
  const ranks: Ranks = [];
  for (const [index, id] of lostIds.entries()) {
    const { items } = bodyOf(
      await acme.staff.get<{ items: { reportId: string }[] }>(`/reports/${id}/matches`),
    );
    ranks.push(items.findIndex(({ reportId }) => reportId === wantedIds[index]));
  }
  return ranks;
}

export async function benchItems(): Promise<boolean> {
  const items = new Dice(SEED).shuffled([...PARAPHRASES, ...drawDistractors(SEED, 1000)]);
  const MODELS_DIR = loadConfig(process.env, []).MODELS_DIR;
  const portal = await startPortal({
    env: { MODELS_DIR, ITEM_SEARCH_MODELS: 'descriptions', LOG_LEVEL: 'warn' },
  });
  try {
    const { acme } = portal;
    const ids: string[] = [];
    for (const { title, colour, comment } of items) {
      ids.push(
        (await acme.staff.postReport(foundItem({ properties: { title, colour }, comment }))).id,
      );
    }
    await acme.settle(DEADLINE_MS);

    const anyWord = bm25(
      items.map(({ title, colour, comment }) => `${title} ${colour} ${comment}`),
    );
    const ranks: Record<'meaning' | 'portal' | 'bm25', Ranks> = {
      meaning: [],
      portal: [],
      bm25: [],
    };
    const wantedIds = PARAPHRASES.map((wanted) => ids[items.indexOf(wanted)] ?? '');
    for (const [index, wanted] of PARAPHRASES.entries()) {
      const isWanted = ({ id }: { id: string }): boolean => id === wantedIds[index];
      const byKeywords = await acme.visitor.listReports(
        `near=false&q=${encodeURIComponent(wanted.words)}`,
      );
      ranks.meaning.push((await searchItems(acme.visitor, wanted.words)).items.findIndex(isWanted));
      ranks.portal.push(byKeywords.findIndex(isWanted));
      ranks.bm25.push(anyWord(wanted.words).indexOf(items.indexOf(wanted)));
    }

    return printFigures(`${PARAPHRASES.length} paraphrases among 1,000 distractors`, [
      { ...within('In the first five: item search', ranks.meaning, 5), atLeast: 85 },
      within('In the first five: the portal’s keyword search', ranks.portal, 5),
      within('In the first five: BM25 on any word', ranks.bm25, 5),
      within('First: item search', ranks.meaning, 1),
      within('First: BM25 on any word', ranks.bm25, 1),
      within('Among the first five matches of a lost report', await matchRanks(acme, wantedIds), 5),
    ]);
  } finally {
    await portal.stop();
  }
}
