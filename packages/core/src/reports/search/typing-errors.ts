import { soundOf } from '../../platform/spelling.ts';
import { isUnspaced } from './words.ts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** In a shorter or an unspaced word one letter makes another word, and in a number another number. */
const CORRECTABLE = /^\p{L}{4,24}$/u;

/** With one letter left out, added, replaced, or swapped with the next. Spaces part them. */
function oneEditFrom(word: string): string {
  const letters = Array.from(word);
  const alphabet = [...new Set(ALPHABET + word)];
  // Loops, since a search makes a thousand of these and `flatMap` takes several times as long.
  const edits: string[] = [];
  let before = '';
  for (const [index, letter] of [...letters, ''].entries()) {
    const [next = '', ...rest] = letters.slice(index + 1);
    const after = rest.join('');
    edits.push(before + next + after, before + next + letter + after);
    for (const other of alphabet)
      edits.push(before + other + next + after, before + other + letter + next + after);
    before += letter;
  }
  return edits.join(' ');
}

/**
 * The sounds of all that someone may have meant by a word. They are some 50 for each letter,
 * however many reports there are, and need no shared vocabulary that would outlive a report.
 */
export function soundsNear(word: string): string[] {
  if (!CORRECTABLE.test(word) || isUnspaced(word)) return [];

  const sound = soundOf(word);
  const spellings = [...new Set([word, sound])].map(oneEditFrom);
  // In one text, since a thousand short ones take several times as long.
  const near = new Set(soundOf(spellings.join(' ')).split(' '));
  near.delete(sound);
  return [...near];
}
