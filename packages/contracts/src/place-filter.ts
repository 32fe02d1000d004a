// The filter `place` joins names by `/`, and a name that was typed may itself hold one. That slash
// gets a backslash before it. Backslashes of a name are doubled only where a slash follows them.

export function joinPlace(names: readonly string[]): string {
  const last = names.findLastIndex(Boolean);
  return names
    .slice(0, last + 1)
    .map((name) => name.replaceAll(/(\\*)\//g, String.raw`$1$1\/`))
    .map((name, level) => (level < last ? name.replace(/\\+$/, '$&$&') : name))
    .join('/');
}

export function splitPlace(filter: string): string[] {
  const names = [''];
  for (const [part, slashes] of filter.matchAll(/(\\*)\/|\\+|./gs)) {
    const kept = slashes?.slice(0, slashes.length / 2);
    const isEscaped = slashes !== undefined && slashes.length % 2 === 1;
    names.push(`${names.pop()}${kept ?? part}${isEscaped ? '/' : ''}`);
    if (kept !== undefined && !isEscaped) names.push('');
  }
  return names;
}
