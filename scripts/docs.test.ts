import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const exists = (path: string) => existsSync(join(ROOT, path));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

const GENERATED = /^(\.git|\.data|node_modules|dist|test-results|playwright-report)$/;

const filesIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !GENERATED.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });

const files = filesIn('.');
const pages = files.filter((path) => path.endsWith('.md'));
const sources = files.filter((path) =>
  /\.(tsx?|js|json|ya?ml|sh|sql)$|^(\.ci|deploy)\//.test(path),
);

const prose = (page: string) => read(page).replaceAll(/^```[^]*?^```$/gm, '');

/** GitHub's rule, but for the number that it gives a repeated heading: no link should rest on that. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

function resolves(path: string, anchor?: string) {
  if (!exists(path)) return false;
  if (anchor === undefined) return true;
  return [...prose(path).matchAll(/^#+ (.+)$/gm)].some(([, title]) => anchorOf(title) === anchor);
}

function linksOf(page: string) {
  const text = prose(page).replaceAll(/`[^`\n]*`/g, '');
  return [...text.matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, to, anchor]) => ({
    from: page,
    path: to === '' ? page : join(dirname(page), to),
    anchor,
  }));
}

/** A page's path, with a heading before it in quotes or an anchor after it. */
const MENTION = /(?:"([^"\n]+)" in )?(?<![\w-]\/)\b(docs\/[\w/-]+\.\w+)(?:#([\w-]+))?/g;

function mentionsIn(source: string) {
  return [...read(source).matchAll(MENTION)].map(([, heading, path, anchor]) => ({
    from: source,
    path,
    anchor: heading === undefined ? anchor : anchorOf(heading),
  }));
}

it.each([
  { what: 'relative link in Markdown', find: () => pages.flatMap(linksOf) },
  { what: 'page that the source names', find: () => sources.flatMap(mentionsIn) },
])('every $what resolves', ({ find }) => {
  const links = find();

  expect(links).not.toHaveLength(0);
  expect(links.filter(({ path, anchor }) => !resolves(path, anchor))).toEqual([]);
});

it('the index lists every page', () => {
  const index = 'docs/README.md';
  const listed = new Set([index, ...linksOf(index).map(({ path }) => path)]);

  expect(pages.filter((page) => page.startsWith('docs/') && !listed.has(page))).toEqual([]);
});
