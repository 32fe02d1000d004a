import { MASK } from './mask-text.ts';
import { NUMBER, numberValue } from './number-words.ts';

/** A number in a text, with the currency that is written beside it. */
export interface Figure {
  start: number;
  end: number;
  value: number;
  currency?: string;
}

/** What is written before or after an amount, and what only after: "Euro 2024" is on a shirt. */
const CURRENCIES: Record<string, [either: string, after: string]> = {
  franc: ['rwf|frws?|rfw|f?cfa|fbu|bif|cdf|chf|amafaranga|amafranga', 'francs?|frs|faranga'],
  dollar: [String.raw`(?:us\s?)?\$|usd|amado[lr]{1,2}ar[iy]`, 'dollars?|bucks'],
  euro: ['€|eur|amayero|amaero', 'euros?'],
  pound: ['£|gbp', 'pounds?|livres sterling'],
  shilling: ['kshs?|kes|ugx|ushs?|tzs|tshs?|amashi[lr]ingi', 'shillings?|shs|/='],
};
const NAMES = Object.entries(CURRENCIES).map(([currency, signs]) => ({
  currency,
  pattern: new RegExp(`^(?:${signs.join('|')})$`, 'iu'),
}));
const EITHER = Object.values(CURRENCIES)
  .map(([either]) => either)
  .join('|');
const ANY = Object.values(CURRENCIES).flat().join('|');
const ORIGIN = String.raw`(?:(?:rwandan|kenyan|ugandan|tanzanian|us|american|de)\s|d['’]|z['’]|by['’])?`;

const FIGURE = new RegExp(
  String.raw`(?:(?<!\p{L})(?<before>${EITHER})[\s.:]{0,3}|(?<![\p{L}\d]))(?<number>${NUMBER})(?:\s{0,2}${ORIGIN}(?<after>${ANY}|r?fr?)(?![\p{L}\d]))?`,
  'giu',
);

const CASH =
  'cash|money|banknotes|argent|esp[eè]ces|liquide|monnaie|billets de|amafaranga|amafranga|inoti|ibiceri|kashi';
const LINK =
  "of|about|around|approx|roughly|is|was|inside|total|amount|worth|de|environ|agera|kuri|angana|na|nka|ni|za|ya|y['’]u rwanda";
const CASH_BEFORE = new RegExp(
  String.raw`(?<!\p{L})(?:${CASH}|amount|sum|somme|montant)(?:[\s:=(~-]+(?:${LINK})){0,3}[\s:=(~-]*$`,
  'iu',
);
const CASH_AFTER = new RegExp(
  String.raw`^\s?(?:(?:in|of|en|de)\s|d['’])?(?:${CASH}|notes?|coins|billets)(?!\p{L})`,
  'iu',
);
const HOLDS_CASH = new RegExp(
  String.raw`(?<!\p{L})(?:${CASH}|wallet|purse|envelope|porte-?feuille|enveloppe|ikofi|agakofi|ibahasha)`,
  'iu',
);
const HOLDING = /(?:with|containing|contains|holding|avec|contenant|contient|rimo)\s$/i;
const UNIT =
  /^(?:\p{L}|[:/-]\d|\s(?:mah|km|kg|ml|gb|mb|gold|carats?|or|tv|hd|camera|video|screen)(?!\p{L}))/iu;
/** As in RAD 200 F. */
const PLATE = /(?<!\p{L})R[A-Z]{1,2}\s?$/u;
/** Without a currency, a smaller number is a count or a size. */
const LEAST_BARE = 100;
/** From here on a number does not equal the recorded amount by chance, as that of a bus may. */
const LEAST_DISTINCTIVE = 1000;
const CONTEXT = 60;

/** Not `matchAll`, which copies the long pattern on each call and so costs more than the search. */
function matchesIn(text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = FIGURE.exec(text); match; match = FIGURE.exec(text)) matches.push(match);
  return matches;
}

/** Every number in the text, whether or not it is money. */
export function figuresIn(text: string): Figure[] {
  return matchesIn(text).map(({ 0: whole, index: start, groups = {} }): Figure => {
    const { before, number = '', after } = groups;
    const value = numberValue(number);
    const sign = [after, before].find((one) =>
      NAMES.some(({ pattern }) => pattern.test(one ?? '')),
    );
    const named = NAMES.find(({ pattern }) => pattern.test(sign ?? ''))?.currency;
    // A lone F is also a seat's letter, or a number plate's.
    const isFrancs =
      after !== undefined &&
      (value >= LEAST_DISTINCTIVE || (value >= LEAST_BARE && value % 50 === 0)) &&
      !PLATE.test(text.slice(Math.max(start - 5, 0), start));
    const currency = named ?? (isFrancs ? 'franc' : undefined);
    return { start, end: start + whole.length, value, currency };
  });
}

/** What is known of the thing that a text describes. */
export interface CashContext {
  /** It is a wallet, or its texts speak of cash. */
  holdsCash: boolean;
  /** The amounts that were recorded in private. */
  recorded: Figure[];
}

export function speaksOfCash(text: string): boolean {
  return HOLDS_CASH.test(text);
}

function isMoney(text: string, figure: Figure, { holdsCash, recorded }: CashContext): boolean {
  const { start, end, value, currency } = figure;
  if (currency) return true;
  const before = text.slice(Math.max(start - CONTEXT, 0), start);
  const after = text.slice(end, end + CONTEXT);
  if (value < LEAST_BARE || UNIT.test(after)) return false;
  if (CASH_BEFORE.test(before) || CASH_AFTER.test(after)) return true;
  if (value < LEAST_DISTINCTIVE) return false;

  const written = text.slice(start, end);
  if (/ihumbi|miliyoni/i.test(written) || recorded.some((one) => one.value === value)) return true;
  // A year, a model and a phone number are seldom round.
  const isRound = value % 500 === 0 || /^\d{1,3}[,.]\d{3}$/.test(written);
  return holdsCash && !written.startsWith('0') && (isRound || HOLDING.test(before));
}

/** The amounts of money in a text, as people write them in English, French and Kinyarwanda. */
export function amountsIn(text: string, context: CashContext): Figure[] {
  return figuresIn(text).filter((figure) => isMoney(text, figure, context));
}

/** The currency goes too, since a claimant can be asked for that as well. */
export function maskAmounts(text: string, context: CashContext): string {
  return amountsIn(text, context).reduceRight(
    (masked, { start, end }) => masked.slice(0, start) + MASK + masked.slice(end),
    text,
  );
}
