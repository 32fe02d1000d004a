import { FIELD_MESSAGES, PROBLEMS } from '../messages.ts';

const problems: Record<string, string> = Object.fromEntries(
  Object.entries(PROBLEMS).map(([code, [, text]]) => [code, text]),
);

export default { problems, fields: FIELD_MESSAGES };
