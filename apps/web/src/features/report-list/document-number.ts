/** The server may count a search with this many digits as a try at a document's number. */
const NUMBER_DIGITS = 5;
const NATIONAL_ID = /^(\d[\s.-]*){16}$/;

export function containsDocumentNumber(text = ''): boolean {
  return text.replaceAll(/\D/g, '').length >= NUMBER_DIGITS;
}

/** Only a national ID says by its length that it is whole. */
export function isPartialDocumentNumber(text: string): boolean {
  return containsDocumentNumber(text) && !NATIONAL_ID.test(text.trim());
}
