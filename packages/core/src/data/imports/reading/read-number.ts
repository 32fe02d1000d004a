import { Refusal } from './refusal.ts';

export type DecimalMark = '.' | ',';

/** Without a currency, spaces between the digits, or an accountant's way of writing minus. */
export function bareNumber(text: string): string {
  return text
    .normalize('NFKC')
    .replaceAll(/\p{Sc}|\b(rwf|frw|usd|eur)|(rwf|frw|usd|eur)\b/giu, '')
    .trim()
    .replaceAll(/(?<=\d)[\s'’](?=\d{3}(?!\d))|^'/g, '')
    .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2')
    .replace(/^[−–-]\s*/, '-')
    .replace(/^\+/, '');
}

const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^-?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^-?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

/** Set only if the number can be read with one of the two. */
export function decimalMarkOf(bare: string): DecimalMark | undefined {
  const [point, comma] = [SPELLINGS['.'].test(bare), SPELLINGS[','].test(bare)];
  if (point === comma) return undefined;
  return point ? '.' : ',';
}

/** `usual` decides 1,234, which can be read with either. */
export function readNumber(text: string, usual: DecimalMark | undefined): number | Refusal {
  const bare = bareNumber(text);
  const mark = decimalMarkOf(bare) ?? (/[.,]/.test(bare) ? usual : '.');
  if (!/\d/.test(bare) || !SPELLINGS[mark ?? '.'].test(bare)) return new Refusal('not_a_number');
  if (!mark) return new Refusal('number_ambiguous');
  return Number(bare.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.'));
}
