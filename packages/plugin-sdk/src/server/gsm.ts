import { SegmentedMessage } from 'sms-segments-calculator';

/** What has a plain form that Unicode does not give. */
const PLAIN_FORMS: Record<string, string> = {
  '‘': "'",
  '’': "'",
  ʼ: "'",
  '“': '"',
  '”': '"',
  '«': '"',
  '»': '"',
  '–': '-',
  '—': '-',
  '•': '*',
  '\t': ' ',
  œ: 'oe',
  Œ: 'OE',
};

function isGsm(text: string): boolean {
  return new SegmentedMessage(text).getNonGsmCharacters().length === 0;
}

/** One letter outside the GSM alphabet cuts a segment from 160 to 70. So ô becomes o, and emoji go. */
export function toGsm(text: string): string {
  return text.normalize('NFC').replaceAll(/[^\n -_a-~]/gu, (letter) => {
    const forms = [letter, PLAIN_FORMS[letter], letter.normalize('NFKD').replaceAll(/\p{M}/gu, '')];
    return forms.find((form) => form !== undefined && isGsm(form)) ?? '';
  });
}

/** What a network bills for. One holds 160 letters, of which a few, such as `€` and `[`, count twice. */
export function segmentsOf(text: string): number {
  return new SegmentedMessage(text).segmentsCount;
}
