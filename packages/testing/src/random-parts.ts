const RANDOM_PARTS =
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?<=localhost:)\d+|(?<= nonce=")[^"]+/g;

/**
 * The text without its ids, ports and nonces. Look for a short secret in this, or the test will
 * fail on the day that one of them happens to spell it.
 */
export function withoutRandomParts(text: string | Buffer): string {
  return String(text).replaceAll(RANDOM_PARTS, '#');
}
