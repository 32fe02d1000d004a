type Signs = [name: string, sign: RegExp][];

// Order matters: Edge also calls itself Chrome, Chrome Safari, and Android Linux.
const BROWSERS: Signs = [
  ['Edge', /Edg\w*\//],
  ['Opera', /OPR\/|Opera/],
  ['Samsung Internet', /SamsungBrowser\//],
  ['Firefox', /Firefox\/|FxiOS\//],
  ['Chrome', /Chrome\/|CriOS\//],
  ['Safari', /Safari\//],
];
const SYSTEMS: Signs = [
  ['Android', /Android/],
  ['iOS', /iPhone|iPad/],
  ['Windows', /Windows/],
  ['macOS', /Macintosh/],
  ['ChromeOS', /CrOS/],
  ['Linux', /Linux/],
];

/** Enough for a person to recognise their own device. */
export function deviceOf(userAgent: string): { browser: string; system: string } | undefined {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (signs) => signs.find(([, sign]) => sign.test(userAgent))?.[0],
  );
  return browser && system ? { browser, system } : undefined;
}
