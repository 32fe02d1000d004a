// Every error has a stable code. The English texts here are the API's `detail` and `message`,
// and the web app's source for translation. This file loads on every page, so it imports nothing.

import * as branding from './wiring/branding-messages.ts';
import * as categories from './wiring/categories-messages.ts';
import * as operator from './wiring/operator-messages.ts';
import * as people from './wiring/people-messages.ts';
import * as plugins from './wiring/plugins-messages.ts';
import * as policy from './wiring/policy-messages.ts';

export const PROBLEMS = {
  ...operator.problems,
  ...branding.problems,
  ...categories.problems,
  ...people.problems,
  ...policy.problems,
  ...plugins.problems,
  malformed_request: [400, 'The request could not be read: {{cause}}'],
  not_signed_in: [401, 'Please sign in first.'],
  invalid_credentials: [401, 'Invalid email or password'],
  invalid_operator_token: [401, 'This call needs the operator’s token.'],
  invalid_api_key: [
    401,
    'This API key is unknown, revoked or expired, or its maker is no admin now.',
  ],
  scope_missing: [403, 'This API key lacks the scope {{scope}}.'],
  not_for_api_keys: [403, 'No API key may make this call. Sign in instead.'],
  forbidden: [403, 'You are not allowed to do this.'],
  cross_origin: [403, 'This request came from another site, so it was refused.'],
  not_found: [404, 'We could not find that.'],
  unknown_portal: [404, 'There is no portal at this address.'],
  method_not_allowed: [405, 'This address does not take that method.'],
  idempotency_key_reused: [409, 'This Idempotency-Key was already used for a different report.'],
  not_a_pair: [
    409,
    'These reports cannot be paired. One must be lost and one found, of the same kind.',
  ],
  already_paired: [
    409,
    'One of these reports already has a confirmed match. Reject that one first.',
  ],
  not_mergeable: [
    409,
    'Only two different reports of the same kind, both lost or both found, can be merged.',
  ],
  report_merged: [409, 'This report was merged into another. Unmerge it first.'],
  report_closed: [409, 'This report is closed.'],
  not_claimable: [409, 'Only a document or an item that someone else found can be claimed.'],
  claim_open: [409, 'You have already claimed this. Please wait for the answer.'],
  claim_tries_used: [
    409,
    'You have used all {{max}} tries to claim this. Please contact our staff.',
  ],
  claim_approved: [409, 'A claim on this has been approved. Reject that claim first.'],
  claims_waiting: [409, 'This report has claims that wait for a decision. Decide them first.'],
  taken_over: [409, 'Staff have taken this case over. Please ask them to change it.'],
  conversation_closed: [409, 'This conversation has ended.'],
  already_decided: [409, 'Someone has already dealt with this.'],
  guardian_check_required: [
    409,
    'A child is handed over only with the guardian check recorded. Use “Hand over”.',
  ],
  adults_only: [409, 'Only an adult can decline contact.'],
  link_invalid: [410, 'This link is not valid any more.'],
  too_many_searches: [409, 'You can save at most {{max}} searches. Remove one first.'],
  last_admin: [409, 'A portal must keep at least one admin.'],
  code_expired: [410, 'This code is no longer valid. Please ask for a new one.'],
  no_pending_code: [410, 'No code is waiting in this browser. Please start again.'],
  body_too_large: [413, 'The request is larger than the limit of {{max}} MB.'],
  photo_too_large: [413, 'A photo may be at most {{max}} MB.'],
  unsupported_media_type: [415, 'Send this request as {{expected}}.'],
  invalid_input: [422, 'Some of the details need correcting.'],
  invalid_code: [422, 'Invalid OTP. Please try again.'],
  too_many_photos: [422, 'Too many photos: the limit is {{max}}.'],
  photo_not_an_image: [422, '“{{name}}” is not a JPEG, PNG, WebP, AVIF or HEIC photo.'],
  photo_corrupt: [422, '“{{name}}” is damaged or incomplete. Please choose it again.'],
  photo_too_many_pixels: [422, '“{{name}}” is larger than the limit of {{max}} megapixels.'],
  rate_limited: [429, 'Too many tries. Please wait {{minutes}} min and try again.'],
  internal_error: [500, 'An error occurred. Please try again later.'],
  not_ready: [503, 'The service cannot take requests right now.'],
} as const satisfies Record<string, readonly [status: number, text: string]>;

export type ProblemCode = keyof typeof PROBLEMS;

export const FIELD_MESSAGES = {
  ...operator.fields,
  ...branding.fields,
  ...categories.fields,
  ...people.fields,
  ...policy.fields,
  ...plugins.fields,
  required: 'This is required',
  invalid: 'This value is not valid',
  unknown_field: 'There is no such field',
  wrong_type: 'Expected a value of type {{expected}}',
  too_long: 'Use at most {{max}} characters',
  too_many: 'Give at most {{max}}',
  too_small: 'Must be at least {{min}}',
  too_big: 'Must be at most {{max}}',
  bad_characters: 'Remove the invisible control characters',
  not_an_option: 'Choose one of: {{options}}',
  not_a_number: 'Enter a number',
  not_whole: 'Enter a whole number',
  not_a_date: 'Enter a real date',
  date_in_future: 'The date cannot be in the future',
  phone_invalid: 'Enter a valid phone number',
  email_required: 'Email is required',
  email_invalid: 'Email is invalid',
  first_name_required: 'First name is required',
  last_name_required: 'Last name is required',
  password_required: 'Password is required',
  new_password_required: 'New password is required',
  password_too_short: 'Password must be at least {{min}} characters long',
  confirm_password_required: 'Confirm password is required',
  passwords_differ: 'Passwords do not match',
  code_incomplete: 'Enter all five digits',
  name_required: 'Enter at least one name',
  your_name_required: 'Name is required',
  message_required: 'Message is required',
  current_password_required: 'Current password is required',
  password_wrong: 'This is not your current password',
  photo_required: 'File is required',
  place_incomplete: 'Give every part of the place',
  unknown_category: 'This portal has no such category',
  unknown_property: 'There is no such detail to filter by',
  no_range: 'Only a number or a date takes a range',
  too_many_words: 'Search for at most {{max}} words',
  staff_only: 'Only staff can set this',
  outcome_needs_resolved: 'Only a resolved report has an outcome',
  proof_required: 'Describe it in a few words. A number alone is not proof',
  pick_up_code_wrong: 'This is not the pick-up code',
  not_your_report: 'Choose one of your own open reports of this kind',
  key_invalid: 'Start with a letter, and use only letters, digits, - and _',
  key_taken: 'This key is already in use',
  slug_invalid: 'Use lower-case letters, digits and inner hyphens, 63 at most',
  slug_reserved: 'This subdomain is reserved',
  slug_taken: 'This subdomain is taken',
  address_invalid: 'Enter an address that starts with https://, without a password in it',
  address_private: 'This address leads to a private network, which the operator has not allowed',
  address_unknown: 'No server with this name was found',
  scope_required: 'Allow the key at least one thing',
  cursor_invalid: 'Use the nextCursor of an earlier page',
} as const;

export type FieldCode = keyof typeof FIELD_MESSAGES;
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
