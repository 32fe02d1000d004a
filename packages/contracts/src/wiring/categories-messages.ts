// Imports nothing. Problems are [status, text], as in ../messages.ts.
export const problems = {
  category_changed: [409, 'Someone else has changed this category. Load their version first.'],
  wider_unconfirmed: [
    409,
    'More people would see the stored answers to: {{labels}}. Reports concerned: {{count}}.',
  ],
} as const;
export const fields = {
  category_off: 'This portal does not take reports of this kind',
  values_in_the_way: 'Stored answers do not fit this type. Reports in the way: {{count}}',
  key_archived: 'An archived property has this key. Restore it, or use another key',
  option_repeated: 'Give each choice only once',
  range_reversed: 'The highest cannot be below the lowest',
  protects_children:
    'Children are protected by age (a number) and date of birth (a date), so these must stay',
  never_public: 'A document’s number and a date of birth are for staff only',
} as const;
