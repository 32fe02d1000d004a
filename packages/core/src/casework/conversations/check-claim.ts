import { type ClaimCheck, isIdentifier } from '@reunion/contracts';
import { amountsIn, type Figure, figuresIn } from '../../model/amounts.ts';
import type { RelayedMessage } from '../../model/conversation.entity.ts';
import { cashContextOf, maskIdentifiers, shownTextsOf } from '../../model/mask-identifiers.ts';
import { formsOf, maskText } from '../../model/mask-text.ts';
import type { Report } from '../../model/report.entity.ts';
import { compactIdentifier } from '../../platform/spelling.ts';
import { meaningsIn } from '../matching/vocabulary.ts';

/** A message of the claimant's, and all that they could have read before they wrote it. */
interface Statement {
  text: string;
  known: string;
}

/** A shorter number turns up in a claim by chance. */
const LEAST_IDENTIFIER = 4;

function statementsOf(report: Report, messages: RelayedMessage[]): Statement[] {
  const { category } = report;
  const known = shownTextsOf({ ...maskIdentifiers(report, 'members'), category }, 'members');
  const statements: Statement[] = [];
  for (const { side, text, state } of messages) {
    if (side === 'sender') statements.push({ text, known: known.join('\n') });
    else if (state === 'delivered') known.push(text);
  }
  return statements;
}

function isSame(one: Figure, other: Figure): boolean {
  const agree = !one.currency || !other.currency || one.currency === other.currency;
  return agree && one.value === other.value;
}

function checkMoney(report: Report, statements: Statement[]): ClaimCheck[] {
  const context = cashContextOf(report, 'members');
  const typed = [...shownTextsOf(report, 'members'), String(report.properties.contents ?? '')];
  const recorded =
    context.recorded.length > 0 ? context.recorded : amountsIn(typed.join('\n'), context);
  if (recorded.length === 0) return [];

  // Judged without the recorded amounts, so that a wrong guess is listed as readily as a right one.
  const named = statements.flatMap(({ text, known }) => {
    const told = figuresIn(known);
    return amountsIn(text, { holdsCash: true, recorded: [] })
      .filter((amount) => !told.some((one) => isSame(one, amount)))
      .map((amount) => ({ ...amount, written: text.slice(amount.start, amount.end) }));
  });
  const hits = recorded.filter((one) => named.some((amount) => isSame(one, amount)));
  // Whoever lists many amounts hits one.
  const hasOthers = named.some((amount) => !recorded.some((one) => isSame(one, amount)));
  const words = [...new Set(named.map(({ written }) => written))];

  if (hits.length === 0)
    return [{ key: 'money', result: named.length > 0 ? 'different' : 'absent', words }];
  const isWhole = hits.length === recorded.length && !hasOthers;
  return [{ key: 'money', result: isWhole ? 'same' : 'partly', words }];
}

function checkIdentifier(key: string, value: string, statements: Statement[]): ClaimCheck[] {
  const whole = compactIdentifier(value);
  const forms = formsOf(value);
  if (forms.length === 0 || whole.length < LEAST_IDENTIFIER) return [];

  const holds = (text: string, sought: string[]): boolean => maskText(text, sought) !== text;
  const names = (sought: string[]): boolean =>
    statements.some(({ text, known }) => holds(text, sought) && !holds(known, sought));
  if (names([whole])) return [{ key, result: 'same', words: [] }];
  return [{ key, result: names(forms) ? 'partly' : 'absent', words: [] }];
}

function checkContents(contents: string, statements: Statement[]): ClaimCheck {
  const named = new Set(
    statements.flatMap(({ text, known }) => {
      const told = new Set(meaningsIn(known));
      return meaningsIn(text).filter((meaning) => !told.has(meaning));
    }),
  );
  const words = [...new Set(contents.match(/[\p{L}\p{M}]{3,}/gu))].filter((word) =>
    meaningsIn(word).some((meaning) => named.has(meaning)),
  );
  // Shared words never show that two lists are the same.
  return { key: 'contents', result: words.length > 0 ? 'partly' : 'absent', words };
}

/**
 * Where a claimant's messages name the report's private details: a hint for whoever decides. What
 * the claimant could read in the report, or was told in a reply, counts for nothing.
 */
export function checkClaim(report: Report, messages: RelayedMessage[]): ClaimCheck[] {
  const statements = statementsOf(report, messages);
  const checks = report.category.properties.flatMap((property) => {
    const value = report.properties[property.key];
    if (value === undefined || property.visibility !== 'staff') return [];
    if (isIdentifier(property)) return checkIdentifier(property.key, String(value), statements);
    return property.key === 'contents' ? checkContents(String(value), statements) : [];
  });
  return [...checkMoney(report, statements), ...checks];
}
