import * as z from 'zod';
import { issue } from './messages.ts';

function describe(raw: z.core.$ZodRawIssue): string {
  switch (raw.code) {
    case 'invalid_type':
      if (raw.input === undefined) return issue('required');
      if (raw.expected === 'int') return issue('not_whole');
      if (raw.expected === 'number') return issue('not_a_number');
      return issue('wrong_type', { expected: raw.expected });
    case 'invalid_value':
      if (raw.input === undefined) return issue('required');
      return issue('not_an_option', { options: raw.values.join(', ') });
    case 'too_big': {
      const max = Number(raw.maximum);
      if (raw.origin === 'string') return issue('too_long', { max });
      return issue(raw.origin === 'array' ? 'too_many' : 'too_big', { max });
    }
    case 'too_small':
      if (raw.origin !== 'number') return issue('required');
      return issue('too_small', { min: Number(raw.minimum) });
    case 'unrecognized_keys':
      return issue('unknown_field');
    default:
      return issue('invalid');
  }
}

// zod's own complaints get our codes, so that every message can be translated.
// In a browser its compiler would trip the Content-Security-Policy, which forbids eval.
z.config({ customError: describe, jitless: 'document' in globalThis });

export { z };
