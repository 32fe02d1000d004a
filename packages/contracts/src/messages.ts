// Every error has a stable code, and an English text that is also the source for translation.
// This file loads on every page, so it imports those texts and nothing else.
import { FIELD_MESSAGES, type FieldCode } from './field-texts.ts';

export * from './field-texts.ts';
export * from './problem-texts.ts';

export type MessageParams = Record<string, string | number>;

export interface FieldError {
  code: FieldCode;
  message: string;
  params: MessageParams;
}

export function fillMessage(text: string, params: MessageParams): string {
  return text.replaceAll(/\{\{(\w+)\}\}/g, (_, name: string) => String(params[name] ?? ''));
}

/** Packs a code and its values into the one string that zod and form libraries pass along. */
export function issue(code: FieldCode, params?: MessageParams): string {
  return params ? `${code} ${JSON.stringify(params)}` : code;
}

function isFieldCode(code: string): code is FieldCode {
  return Object.hasOwn(FIELD_MESSAGES, code);
}

/** The reverse of `issue`. Any other text is kept as the message of an `invalid` error. */
export function readIssue(packed: string): FieldError {
  const [code = ''] = packed.split(' ', 1);
  if (!isFieldCode(code)) return { code: 'invalid', message: packed, params: {} };

  const params: MessageParams = packed === code ? {} : JSON.parse(packed.slice(code.length));
  return { code, message: fillMessage(FIELD_MESSAGES[code], params), params };
}
