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
  const texts = new Set(complaints.map(([, text]) => text));
  // A refused photo's own problem tells the cause more exactly than its field does.
  const message = code.startsWith('photo_') ? detail : [...texts].join('. ');
  return { message, errors: Object.fromEntries(complaints), code, requestId };
}
