const wordSet = (words: string): Set<string> => new Set(words.split(' '));

const LEVELS = wordSet(
  'country province district sector cell village pays secteur cellule ' +
    'igihugu intara ntara akarere karere umurenge murenge akagari kagari akagali umudugudu mudugudu',
);
const LINKS = wordSet('of de du d wa w ka k ya y cya cy');
const PREPOSITIONS = wordSet('in at near from dans au mu muri ku');

/**
 * Whether a folded word only leads up to the name of a place, or says what kind of place it is:
 * all but the last of "mu mudugudu wa Amahoro".
 */
export function isAroundPlace(word: string, index: number, words: string[]): boolean {
  if (LEVELS.has(word)) return true;
  // The last word may be the beginning of a name.
  if (index === words.length - 1) return false;
  return PREPOSITIONS.has(word) || (LINKS.has(word) && LEVELS.has(words[index - 1] ?? ''));
}
