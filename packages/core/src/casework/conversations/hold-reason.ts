import type { HoldReason } from '@reunion/contracts';
import { fold } from '../../platform/spelling.ts';
import { hasLink, separateSentences } from './hold-reason-links.ts';
import { asksForMoney } from './hold-reason-money.ts';

const EMAIL =
  /[\p{L}\p{N}]\s?(@|[([]at[)\]])\s?[\p{L}\p{N}-]+\s?(\.|[([]dot[)\]])\s?\p{L}[\p{L}.]+/gu;
// A long number in any grouping, that starts with a trunk zero, a plus, or Rwanda's own first digits.
const PHONE = /(?<!\d[\s./-]?)(\+|0|250|7[2389])(?:[\s().-]{0,2}\d){7,}/gu;
const DATE_OR_TIME = /\b(\d\d?[/.-]\d\d?[/.-](19|20)\d\d|\d\d?[:h]\d\d)\b/g;

/**
 * Why staff should read a message before it is passed on, if they should. Those who prey on the
 * families of missing people lead them away from the portal, or ask for money.
 */
export function holdReasonOf(text: string, { mayGiveAddress = false } = {}): HoldReason | null {
  const visible = text
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll('。', '.')
    .replaceAll('’', "'");
  const plain = fold(separateSentences(visible));
  const withoutEmails = plain.replaceAll(EMAIL, ' ');

  if (hasLink(withoutEmails)) return 'link';
  if (asksForMoney(plain)) return 'money';
  const hasAddress =
    withoutEmails !== plain || plain.replaceAll(DATE_OR_TIME, ' ').search(PHONE) >= 0;
  return hasAddress && !mayGiveAddress ? 'address' : null;
}
