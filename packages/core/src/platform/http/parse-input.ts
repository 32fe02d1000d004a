import { Problem } from '@reunion/contracts/server';
import type * as z from 'zod';

/** Parses a part of a request, or throws a 422 with the first complaint about each field. */
export function parseInput<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  prefix: string[] = [],
): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  const issues = new Map<string, string>();
  for (const issue of result.error.issues) {
    const path = [...prefix, ...issue.path];
    const paths =
      issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...path, key]) : [path];
    for (const field of paths.map((parts) => parts.join('.') || 'body')) {
      if (!issues.has(field)) issues.set(field, issue.message);
    }
  }
  throw new Problem('invalid_input', {}, issues);
}
