import { benchDocuments } from './documents/bench-documents.ts';
import { benchFaces } from './faces/bench-faces.ts';
import { benchItems } from './items/bench-items.ts';
import { benchLanding } from './landing/bench-landing.ts';
import { benchList, benchLoad, benchPhotos, benchSearch } from './load/bench-load.ts';
import { benchMatching } from './matching/bench-matching.ts';
import { benchImports } from './sheets/bench-imports.ts';
import { benchSheets } from './sheets/bench-sheets.ts';
import { benchStalls } from './stalls/bench-stalls.ts';
import { benchStock } from './stock/bench-stock.ts';
import { benchSync } from './sync/bench-sync.ts';

const BENCHMARKS = new Map([
  ['documents', benchDocuments],
  ['faces', benchFaces],
  ['imports', benchImports],
  ['items', benchItems],
  ['landing', benchLanding],
  ['list', benchList],
  ['load', benchLoad],
  ['matching', benchMatching],
  ['photos', benchPhotos],
  ['search', benchSearch],
  ['sheets', benchSheets],
  ['stalls', benchStalls],
  ['stock', benchStock],
  ['sync', benchSync],
]);

const [name = '', ...args] = process.argv.slice(2);
const benchmark = BENCHMARKS.get(name);
if (benchmark) {
  process.exitCode = (await benchmark(args)) ? 0 : 1;
} else {
  console.error(`Usage: npm run bench -- <${[...BENCHMARKS.keys()].join('|')}>`);
  process.exitCode = 2;
}
