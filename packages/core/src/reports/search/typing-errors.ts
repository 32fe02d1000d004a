import { soundOf } from '../../platform/spelling.ts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** In a shorter word one letter makes another word, and in a number another number. */
const CORRECTABLE = /^\p{L}{4,24}$/u;

/** With one letter left out, added, replaced, or swapped with the next. */
function oneEditFrom(word: string): string[] {
  const letters = Array.from(word);
  const alphabet = [...new Set(ALPHABET + word)];
  return [...letters, ''].flatMap((letter, index) => {
    const before = letters.slice(0, index).join('');
    const [next = '', ...rest] = letters.slice(index + 1);
    const after = rest.join('');
    return [
      before + next + after,
      before + next + letter + after,
      ...alphabet.map((other) => before + other + next + after),
      ...alphabet.map((other) => before + other + letter + next + after),
    ];
  });
}

/**
 * The sounds of all that someone may have meant by a word. They are some 50 for each letter,
 * however many reports there are, and need no shared vocabulary that would outlive a report.
 */
export function soundsNear(word: string): string[] {
  if (!CORRECTABLE.test(word)) return [];

  const sound = soundOf(word);
  const spellings = [...new Set([word, sound])].flatMap(oneEditFrom);
  // In one text, since a thousand short ones take several times as long.
  const near = new Set(soundOf(spellings.join(' ')).split(' '));
  near.delete(sound);
  return [...near];
}
