/** `crypto.randomUUID` is missing on plain HTTP, where a portal on a local network may run. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
