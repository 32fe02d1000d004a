import { fillMessage, type MessageParams, type ProblemCode, PROBLEMS } from '../messages.ts';

/** A refusal that the caller is meant to read. The host sends it as a problem document. */
export class Problem extends Error {
  readonly status: number;

  constructor(
    readonly code: ProblemCode,
    readonly params: MessageParams = {},
    /** Packed issues by field. See `issue` in the contracts. */
    readonly issues?: ReadonlyMap<string, string>,
  ) {
    const [status, text] = PROBLEMS[code];
    super(fillMessage(text, params));
    this.status = status;
  }
}

export function invalidField(field: string, packedIssue: string): Problem {
  return new Problem('invalid_input', {}, new Map([[field, packedIssue]]));
}
