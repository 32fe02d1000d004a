import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';

const OXLINT = path.resolve(import.meta.dirname, '../../node_modules/oxlint/bin/oxlint');
const LAYERS = ['low', 'middle', 'high', 'middle/late'];

const REFUSED = {
  'low/value.ts': `import { a } from '../high/a.ts';`,
  'low/type.ts': `import type { A } from '../high/a.ts';`,
  'low/inline-type.ts': `export type A = import('../high/a.ts').A;`,
  'low/dynamic.ts': `await import('../high/a.ts');`,
  'low/export.ts': `export { a } from '../high/a.ts';`,
  'low/export-all.ts': `export * from '../high/a.ts';`,
  'low/root-file.ts': `import '../index.ts';`,
  'high/longest-prefix.ts': `import '../middle/late/a.ts';`,
  'lower/unlisted.ts': `export const a = 1;`,
};

const ALLOWED = {
  'index.ts': `import './high/a.ts';`,
  'high/earlier.ts': `import '../low/a.ts';`,
  'low/deep/own.ts': `import '../a.ts';`,
  'low/outside.ts': `import 'node:fs'; import '../../other.ts';`,
  'low/a.test.ts': `import '../high/a.ts';`,
  'middle/late/longest-prefix.ts': `import '../../high/a.ts';`,
};

const cwd = mkdtempSync(path.join(tmpdir(), 'layers-'));
let lint: { status: number | null; stdout: string };

beforeAll(() => {
  for (const [name, code] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    const file = path.join(cwd, 'src', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  const config = {
    jsPlugins: [path.join(import.meta.dirname, 'layers.js')],
    categories: { correctness: 'off' },
    rules: { 'layers/order': ['error', { root: 'src', layers: LAYERS }] },
  };
  writeFileSync(path.join(cwd, '.oxlintrc.json'), JSON.stringify(config));
  lint = spawnSync(process.execPath, [OXLINT, '--format', 'unix'], { cwd, encoding: 'utf8' });
});

afterAll(() => rmSync(cwd, { recursive: true }));

it('fails the linter on an import against the layers', () => {
  expect(lint.status).toBe(1);
  expect(lint.stdout).toContain('"low" may not import "high"');
});

it.each(Object.keys(REFUSED))('refuses %s', (name) => {
  expect(lint.stdout).toContain(`src/${name}:`);
});

it.each(Object.keys(ALLOWED))('allows %s', (name) => {
  expect(lint.stdout).not.toContain(`src/${name}:`);
});
