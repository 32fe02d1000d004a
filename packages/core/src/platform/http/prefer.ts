/** Below the 30 seconds after which the least patient proxies, and the web app, give a request up. */
export const MAX_WAIT_SECONDS = 25;

const QUOTED = /"(?:[^"\\]|\\.)*"?/g;
const WAIT = /^\s*wait\s*(?:[=;]|$)/i;
const SECONDS = /^\s*wait\s*=\s*(\d+)\s*(?:;|$)/i;

/**
 * How many seconds a request with this `Prefer` header (RFC 7240) will wait, if it says. Only the
 * first `wait` counts, and what cannot be understood is ignored.
 */
export function preferredWait(header: string): number | undefined {
  // A quoted value may hold commas, which separate nothing.
  const unquoted = header.replaceAll(QUOTED, (quoted) => /^"(\d+)"$/.exec(quoted)?.[1] ?? '""');
  const preference = unquoted.split(',').find((one) => WAIT.test(one));
  const seconds = SECONDS.exec(preference ?? '')?.[1];
  return seconds === undefined ? undefined : Math.min(Number(seconds), MAX_WAIT_SECONDS);
}
