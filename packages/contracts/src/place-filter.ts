/** A place as the filter `place` takes it. A name that was typed may itself hold a slash. */
export function joinPlace(names: readonly string[]): string {
  return names
    .slice(0, names.findLastIndex(Boolean) + 1)
    .map((name) => name.replaceAll(/[\\/]/g, String.raw`\$&`))
    .join('/');
}

export function splitPlace(filter: string): string[] {
  const names = [''];
  for (const [part, escaped] of filter.matchAll(/\\([\\/])|./gs)) {
    if (part === '/') names.push('');
    else names.push(`${names.pop()}${escaped ?? part}`);
  }
  return names;
}
