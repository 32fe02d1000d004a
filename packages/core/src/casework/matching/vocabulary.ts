import { soundOf, wordsOf } from '../../platform/spelling.ts';

// Each line is one meaning in English, French and Kinyarwanda. They are machine-translated.
const COLOURS = `
  black noir noire umukara yirabura
  white blanc blanche umweru yera
  red rouge umutuku itukura
  blue bleu bleue ubururu navy
  green vert verte icyatsi
  yellow jaune umuhondo
  grey gray gris grise ikijuju silver argent
  brown marron brun ikigina
  pink rose iroza`;
const KINDS = `
  phone telephone smartphone cellphone mobile telefoni telefone terefone
  laptop computer ordinateur mudasobwa
  bag handbag backpack rucksack sac sacoche igikapu agakapu isakoshi
  suitcase luggage valise ivarisi
  wallet purse portefeuille ikofi
  key keys cle cles clef clefs urufunguzo imfunguzo
  umbrella parapluie umutaka
  watch montre isaha
  glasses spectacles lunettes amadarubindi indorerwamo
  jacket coat veste manteau ikoti
  book livre igitabo
  bicycle bike velo igare
  charger chargeur sharijeri
  id identity identite indangamuntu irangamuntu nid
  passport passeport pasiporo
  licence license permis uruhushya perimi`;

const FILLERS = new Set(
  wordsOf(`
    a an and are at by for from had has have her his in is it its my near of on or our she he that
    the their there this to was were with lost found left missing please call help card
    au aux avec dans de des du elle en est et il je la le les ma mes mon ou par pour pres sa ses son
    sur un une perdu perdue trouve trouvee carte
    na ni mu ku muri kuri ya wa cya rya za ka cyangwa yanjye cyanjye hafi ikarita`),
);

function meaningsOf(lines: string): Map<string, string> {
  const meanings = lines.trim().split('\n').map(wordsOf);
  return new Map(meanings.flatMap((words) => words.map((word) => [word, words[0] ?? word])));
}

const COLOUR_MEANINGS = meaningsOf(COLOURS);
const MEANINGS = new Map([...COLOUR_MEANINGS, ...meaningsOf(KINDS)]);

/** They are so often joined, as in Jean Claude, that two of them are still only a given name. */
const COMMON_GIVEN_NAMES = new Set(
  wordsOf(`
    jean marie claude pierre paul baptiste bosco damascene dieu amour paix marc luc claire louise
    chantal rose grace ange anne jeanne goretti vianney joseph emmanuel john mary`).map(soundOf),
);

const NAME_PARTICLES = new Set(wordsOf('de du la le wa bin mr mrs mme dr'));
const NO_NAME = /^(unknown|unidentified|inconnue?|ntazwi|none|n a)( name| person)?$/;

/** The words of a text that tell something, each everyday one by its English form. */
export function meaningsIn(text: string): string[] {
  const words = wordsOf(text).filter((word) => !FILLERS.has(word) && /..|\d/.test(word));
  return [...new Set(words.map((word) => MEANINGS.get(word) ?? word))];
}

export function isEveryday(word: string): boolean {
  return MEANINGS.has(word);
}

export function isColour(word: string): boolean {
  return COLOUR_MEANINGS.has(word);
}

export function namesIn(text: string): string[] {
  const words = wordsOf(text);
  if (NO_NAME.test(words.join(' '))) return [];
  const names = words.filter((word) => !NAME_PARTICLES.has(word));
  return names.length > 0 ? names : words;
}

export function isCommonGivenName(sound: string): boolean {
  return COMMON_GIVEN_NAMES.has(sound);
}
