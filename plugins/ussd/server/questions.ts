// The two kinds of question: a choice from a list, and a typed answer.
import { requiredText } from '@reunion/contracts';
import { Changed, type Dialogue, type Question } from './dialogue.ts';
import { asking, BACK, clip, fits, MORE } from './screen.ts';
import type { Say } from './texts/say.ts';

const LABEL_LENGTH = 40;
const PAGE_SIZE = 8;
const SKIP = '1';
/** No option has this key. */
const NEXT_PAGE = '';

export interface Talk {
  dialogue: Dialogue;
  say: Say;
}

export interface Option<Value> {
  key: string;
  label: string;
  value: Value;
}

/** For options that are their own keys. */
export function option<Key extends string>(key: Key, label: string): Option<Key> {
  return { key, label, value: key };
}

interface Choice<Value> {
  id: string;
  title: string;
  options: Option<Value>[];
}

function backLine({ dialogue, say }: Talk): string[] {
  return dialogue.canGoBack ? [`${BACK} ${say('back')}`] : [];
}

async function readText(
  { say }: Talk,
  typed: string,
  max: number,
  read: Question['read'],
): ReturnType<Question['read']> {
  if (typed === '') return { complaint: say('empty') };
  if (typed.length > max) return { complaint: say('tooLong', { max }) };
  const text = requiredText(max).safeParse(typed).data;
  return text === undefined ? { complaint: say('invalid') } : read(text);
}

/** As many of the options as fit under the title, and under the complaint that may replace it. */
function pageOf(
  talk: Talk,
  { title, options }: Choice<unknown>,
  complaints: string[],
): { size: number; lines: string[] } {
  const labels = options.slice(0, PAGE_SIZE).map(({ label }) => clip(label, LABEL_LENGTH));
  const linesOf = (size: number): string[] => [
    ...labels.slice(0, size).map((label, index) => `${index + 1} ${label}`),
    ...(size < options.length ? [`${MORE} ${talk.say('more')}`] : []),
    ...backLine(talk),
  ];
  let size = labels.length;
  while (size > 1 && ![title, ...complaints].every((top) => fits([top, ...linesOf(size)]))) size--;
  return { size, lines: linesOf(size) };
}

/** A way to type what is wanted, in place of paging to it. */
export interface Typing<Value> {
  complaint: string;
  find(typed: string): Promise<Value | undefined>;
}

export async function choose<Value>(
  talk: Talk,
  choice: Choice<Value>,
  typing?: Typing<Value>,
  from = 0,
): Promise<Value> {
  const { id, title, options } = choice;
  const wrong = talk.say('wrongChoice');
  const rest = options.slice(from);
  const { size, lines } = pageOf(talk, { ...choice, options: rest }, [
    wrong,
    typing?.complaint ?? '',
  ]);
  const keys = Object.fromEntries(rest.slice(0, size).map(({ key }, index) => [index + 1, key]));
  if (size < rest.length) keys[MORE] = NEXT_PAGE;

  // Each page is a question of its own, so going back leads to the page before.
  const { chosen, value } = await talk.dialogue.put({
    id,
    keys,
    screen: (complaint) => asking(title, lines, complaint),
    async read(typed) {
      if (!typing || !/\p{L}/u.test(typed)) return { complaint: wrong };
      const text = requiredText(100).safeParse(typed).data;
      const isKnown = text !== undefined && (await typing.find(text)) !== undefined;
      return isKnown ? { value: text } : { complaint: typing.complaint };
    },
  });
  if (chosen && value === NEXT_PAGE) return choose(talk, choice, typing, from + size);

  const picked = chosen
    ? options.find(({ key }) => key === value)?.value
    : await typing?.find(value);
  if (picked === undefined) throw new Changed();
  return picked;
}

interface Prompt {
  id: string;
  title: string;
  max: number;
  optional?: boolean;
  /** It runs once for each answer, and what it gives is kept. So it may count against a limit. */
  read?: Question['read'];
}

/** Gives an empty text if it is skipped. */
export async function ask(talk: Talk, prompt: Prompt): Promise<string> {
  const { id, title, max, optional, read = async (value) => ({ value }) } = prompt;
  const lines = [...(optional ? [`${SKIP} ${talk.say('skip')}`] : []), ...backLine(talk)];
  const { value } = await talk.dialogue.put({
    id,
    keys: optional ? { [SKIP]: '' } : {},
    screen: (complaint) => asking(title, lines, complaint),
    read: (typed) => readText(talk, typed, max, read),
  });
  return value;
}
