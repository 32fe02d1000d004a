import type { ProblemDocument } from '@reunion/contracts';
import type { LegacyCall } from './legacy-call.ts';

/** These clients show `message` as it is, so it holds the complaints about fields too. */
export function presentRefusal(
  { errorKeys = {}, generalErrorKey }: LegacyCall,
  { detail, code, requestId, errors = {} }: ProblemDocument,
): object {
  const complaints = Object.entries(errors).map(
    ([field, { message }]) => [errorKeys[field] ?? field, message] as const,
  );
  if (complaints.length === 0) {
    const general = generalErrorKey ? { [generalErrorKey]: detail } : {};
    return { message: detail, errors: general, code, requestId };
  }
  const message = [...new Set(complaints.map(([, text]) => text))].join('. ');
  return { message, errors: Object.fromEntries(complaints), code, requestId };
}
