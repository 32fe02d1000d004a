import { fold } from '../../platform/spelling.ts';

// People leave out the space after a full stop, so a bare name counts only with a path after it,
// or with a known ending. Some endings are also words that can begin a sentence.
const PLAIN_ENDINGS =
  'com|org|biz|io|co|ly|rw|ug|ke|tz|bi|cd|za|ng|fr|uk|ru|cn|tk|cc|gl|gd|gg|ws|dev|xyz|icu';
const WORD_ENDINGS =
  'me|be|net|info|app|top|site|online|link|click|live|shop|store|page|club|vip|example';
const DOT = String.raw`(?:\.|\s?[([](?:\.|dot)[)\]]\s?)`;
const LINK = new RegExp(
  String.raw`\p{L}://|\bwww\.|\b\d{1,3}(?:\.\d{1,3}){3}\b|[\p{L}\d]${DOT}` +
    String.raw`(?:(?:${PLAIN_ENDINGS}|${WORD_ENDINGS})(?![\p{L}\d])|\p{L}{2,24}/[\p{L}\d])`,
  'u',
);

const FULL_STOP = /(?<=[\p{L}\d])\.(?= ?(\p{L}[^\n]{0,60}))/gu;
const PLAIN_ENDING = new RegExp(String.raw`^(${PLAIN_ENDINGS})\b`, 'i');
const CAPITAL_THEN_WORDS = /^\p{Lu}\p{Ll}*(,? [\p{L}\d]|'\p{L}|\/\p{Lu}\p{Ll}+(?![\p{L}\d]))/u;
/** These show a new sentence even from someone who types no capitals. */
const OPENING_WORDS =
  /^(me,? (and|i|too|my|je|voici|voila)|be (careful|quick|fast|sure|aware|strong|patient|safe|there)|s?he\/s?he|il\/elle|and\/or|et\/ou)\b/i;
/** What comes before the full stop is offered as something to open. */
const INVITATION =
  /\b(www|(visit|open|click|click on|check|go to|website|site|link|visitez|ouvrez|cliquez sur|allez sur|lien|sura|fungura|kanda|rubuga|urubuga):? [\p{L}\d.-]+)$/u;

/** Marks the full stops that end a sentence, while the capitals that show them are still there. */
export function separateSentences(text: string): string {
  return text.replaceAll(FULL_STOP, (stop, after: string, at: number) => {
    const beginsSentence = CAPITAL_THEN_WORDS.test(after) || OPENING_WORDS.test(after);
    const before = fold(text.slice(Math.max(0, at - 80), at));
    return beginsSentence && !PLAIN_ENDING.test(after) && !INVITATION.test(before) ? '; ' : stop;
  });
}

/** Takes folded text, with its sentences separated. */
export function hasLink(text: string): boolean {
  return LINK.test(text);
}
