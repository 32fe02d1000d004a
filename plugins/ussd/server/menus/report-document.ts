// "I found a document" and "I lost a document".
import {
  type CategoryDefinition,
  type Direction,
  needsPhoto,
  type Properties,
} from '@reunion/contracts';
import { choose, option } from '../questions.ts';
import { clip, ending, fits, plain } from '../screen.ts';
import { hashOf } from '../session.ts';
import { type Call, deskLine, nextNews, todayOf, wordingOf } from './call.ts';
import { askDayOfLoss } from './dates.ts';
import { placeOf } from './pick-up.ts';
import { askPlace } from './place.ts';
import { askProperties } from './properties.ts';

const SUMMARY_LENGTH = 105;

async function chooseCategory(
  call: Call,
  categories: CategoryDefinition[],
): Promise<CategoryDefinition> {
  const [only, ...others] = categories;
  if (only && others.length === 0) return only;
  const { name } = wordingOf(call);
  const options = categories.map((value) => ({ key: value.key, label: name(value), value }));
  return choose(call, { id: 'category', title: call.say('askKind'), options });
}

/** The longest parts are cut first, so that each can still be checked. */
function summaryOf(
  call: Call,
  category: CategoryDefinition,
  properties: Properties,
  place: string[],
): string {
  const { name, value } = wordingOf(call);
  const values = category.properties.map((one) => value(one, properties[one.key]));
  const parts = [...values, place.at(-1) ?? ''].filter(Boolean).map(plain);
  const joined = (max: number): string => parts.map((part) => clip(part, max)).join(', ');

  let max = SUMMARY_LENGTH;
  while (max > 10 && joined(max).length > SUMMARY_LENGTH) max -= 5;
  return clip(joined(max) || name(category), SUMMARY_LENGTH);
}

/** An only office is named if there is room, and several never have it. */
async function whereToHandIn({ ctx, say }: Call, above: string): Promise<string> {
  const [office, second] = (await ctx.portal.offices()).filter(({ closed }) => !closed);
  if (!office) return '';
  const places = second ? [] : [placeOf(office), plain(office.name)];
  const named = places.map((place) => say('handInAt', { place }));
  return named.find((line) => fits([above, line])) ?? say('handIn');
}

export async function reportDocument(
  call: Call,
  categories: CategoryDefinition[],
  direction: Direction,
  number?: string,
): Promise<string> {
  const { ctx, caller, say } = call;
  const category = await chooseCategory(call, categories);
  const today = todayOf(call);
  const { country, placeLevels } = ctx.portal.settings;
  const rules = { category, direction, today, country, placeLevels, byStaff: false, byGuest: true };
  if (needsPhoto(rules)) return ending(say('needsPhoto'), deskLine(call));

  const isFind = direction === 'found';
  const properties = await askProperties(call, rules, number);
  const needsPlace = isFind || category.fullPlaceRequired.includes(direction);
  const place = needsPlace ? await askPlace(call, !isFind) : [];
  const occurredOn = isFind ? today : await askDayOfLoss(call);

  const summary = summaryOf(call, category, properties, place);
  const decision = await choose(call, {
    id: 'confirm',
    title: say(isFind ? 'confirmFound' : 'confirmLost', { summary }),
    options: [option('send', say('send')), option('cancel', say('cancel'))],
  });
  if (decision === 'cancel') return ending(say('cancelled'));

  const news = await nextNews(call, isFind ? 'textsOwner' : 'textsMatch');
  const report = { category: category.key, direction, occurredOn, place, properties, comment: '' };
  const { reference } = await caller.post(report, hashOf(call.sessionId, report));
  const sent = say(isFind ? 'foundSent' : 'lostSent', { report: reference });
  return ending(sent, isFind ? await whereToHandIn(call, sent) : '', news, deskLine(call));
}
