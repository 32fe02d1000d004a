import type { HoldReason } from '@reunion/contracts';
import { fold } from '../../platform/spelling.ts';

const EMAIL =
  /[\p{L}\p{N}]\s?(@|[([]at[)\]])\s?[\p{L}\p{N}-]+\s?(\.|[([]dot[)\]])\s?\p{L}[\p{L}.]+/gu;
// A long number in any grouping, that starts with a trunk zero, a plus, or Rwanda's own first digits.
const PHONE = /(?<!\d[\s./-]?)(\+|0|250|7[2389])(?:[\s().-]{0,2}\d){7,}/gu;
const DATE_OR_TIME = /\b(\d\d?[/.-]\d\d?[/.-](19|20)\d\d|\d\d?[:h]\d\d)\b/g;

// People leave out the space after a full stop, so a bare name counts only with a path after it,
// or with an ending that is not a word.
const ENDINGS =
  'com|net|org|info|biz|io|co|ly|me|rw|ug|ke|tz|bi|cd|za|ng|fr|be|uk|ru|cn|tk|cc|gl|gd|gg|ws|' +
  'app|dev|xyz|top|site|online|link|click|live|shop|store|page|club|icu|vip|example';
const DOT = String.raw`(?:\.|\s?[([](?:\.|dot)[)\]]\s?)`;
const LINK = new RegExp(
  String.raw`\p{L}://|\bwww\.|[\p{L}\d]${DOT}(?:(?:${ENDINGS})(?![\p{L}\d])|\p{L}{2,24}/[\p{L}\d])` +
    String.raw`|\b\d{1,3}(?:\.\d{1,3}){3}\b`,
  'u',
);

// In English, French and Kinyarwanda. Cash alone is left out, since wallets hold it.
const MONEY = new RegExp(
  String.raw`\b(pay|payment|fee|ransom|reward|momo|mobile money|airtel money|m-?pesa|airtime|` +
    String.raw`western union|bitcoin|send (me |us |some |the )*(money|cash|\d+)|` +
    String.raw`payer|payez|paiement|rancon|recompense|virement|envo\p{L}+[ -](moi |nous )?de l.argent|` +
    String.raw`\p{L}*ishyur[ae]|\p{L}*oherez\p{L}* amafaranga|ingurane|igihembo)\b|\*182\*`,
  'u',
);

/**
 * Why staff should read a message before it is passed on, if they should. Those who prey on the
 * families of missing people lead them away from the portal, or ask for money.
 */
export function holdReasonOf(text: string, { mayGiveAddress = false } = {}): HoldReason | null {
  const plain = fold(text)
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll('。', '.');
  const withoutEmails = plain.replaceAll(EMAIL, ' ');

  if (LINK.test(withoutEmails)) return 'link';
  if (MONEY.test(plain)) return 'money';
  const hasAddress =
    withoutEmails !== plain || plain.replaceAll(DATE_OR_TIME, ' ').search(PHONE) >= 0;
  return hasAddress && !mayGiveAddress ? 'address' : null;
}
