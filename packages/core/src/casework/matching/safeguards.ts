import type { Band, Subject } from '@reunion/contracts';
import { type Evidence, hasAny, hasStrongSignal, totalBits } from '../../model/evidence.ts';
import { isOtherKind } from './compare/descriptions.ts';
import { isSameLongIdentifier } from './compare/identifiers.ts';
import { isOtherFullName } from './compare/names.ts';

/** With fewer, a portal cannot tell a rare name from a common one that it has not met yet. */
const RIVALS_TO_KNOW_NAMES = 500;
/** With fewer, a name's weight is a mere guess, which must not outweigh another date of birth. */
const RIVALS_TO_DOUBT_BIRTH_DATES = 50;
/** What an item's description must weigh to single it out. "Black phone" weighs about 5. */
const DISTINCTIVE_BITS = 10;
const CONTRADICTION_BITS = -5;
/** The properties that say who issued a number. */
const ISSUER_KEYS = ['documentType', 'brand'];

/** Many people share one name, an age and a village, and many things a colour and a bus. */
function singlesOut(subject: Subject, evidence: Evidence[], rivals: number): boolean {
  if (hasAny(evidence, 'replaced-identifier')) return true;
  if (subject !== 'item') {
    if (hasAny(evidence, 'same-name', 'similar-name', 'same-birth-date')) return true;
    return rivals >= RIVALS_TO_KNOW_NAMES && hasAny(evidence, 'shared-name');
  }

  const circumstances: Evidence['code'][] = ['same-place', 'near-place', 'close-dates'];
  const described = evidence.filter(({ code }) => !circumstances.includes(code));
  return totalBits(described) >= DISTINCTIVE_BITS;
}

function isContradicted(evidence: Evidence[], rivals: number): boolean {
  const grave = evidence.filter(({ bits }) => bits <= CONTRADICTION_BITS);
  if (rivals < RIVALS_TO_DOUBT_BIRTH_DATES && hasAny(grave, 'other-birth-date')) return true;
  return hasAny(
    grave,
    'other-identifier',
    'other-age',
    'other-attribute',
    'other-title',
    'found-before-lost',
  );
}

function isClearlyAnother(evidence: Evidence[]): boolean {
  return evidence.some((one) => isOtherFullName(one) || isOtherKind(one));
}

/** Whether an equal identifier may be chance, a slip, or a number that a household shares. */
function mayBeCoincidence(evidence: Evidence[], rivals: number): boolean {
  if (isClearlyAnother(evidence)) return true;
  const namesAgree =
    hasAny(evidence, 'same-name', 'similar-name', 'shared-name') &&
    !hasAny(evidence, 'partly-other-name');
  if (namesAgree || evidence.some(isSameLongIdentifier)) return false;

  const otherIssuer = evidence.some(
    (one) => one.code === 'other-attribute' && ISSUER_KEYS.includes(one.key),
  );
  return otherIssuer || hasAny(evidence, 'other-name') || isContradicted(evidence, rivals);
}

/** Adding weights takes findings to be independent. These limits cover where that is far from true. */
export function limitOf(
  subject: Subject,
  evidence: Evidence[],
  rivals: number,
): { atLeast?: Band; below?: Band } {
  if (hasAny(evidence, 'same-identifier')) {
    return mayBeCoincidence(evidence, rivals)
      ? { atLeast: 'possible', below: 'strong' }
      : { atLeast: 'strong' };
  }
  if (hasAny(evidence, 'replaced-identifier') && isClearlyAnother(evidence)) {
    return { atLeast: 'possible', below: 'strong' };
  }
  if (hasStrongSignal(evidence)) {
    return { atLeast: hasAny(evidence, 'same-name', 'similar-name') ? 'strong' : 'possible' };
  }
  if (!singlesOut(subject, evidence, rivals)) {
    return { below: hasAny(evidence, 'other-name', 'other-title') ? 'possible' : 'strong' };
  }
  return isContradicted(evidence, rivals) ? { below: 'strong' } : {};
}
