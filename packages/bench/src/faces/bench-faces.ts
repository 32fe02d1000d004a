import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Config, loadConfig } from '@reunion/core';
import { createModelCache } from '@reunion/core/models';
import { chooseHubModel, loadFaceEngine } from '@reunion/face-search/models';
import { type Figure, printFigures, quantile, timed } from '../figures.ts';
import { loadStockSsd } from '../stock-ssd.ts';
import { measureAccuracy } from './accuracy.ts';
import { type FaceSet, readFaceSet } from './face-set.ts';
import { type PortalRun, runThroughPortal } from './through-portal.ts';

type Engine = 'offline' | 'hub';
type Embed = (photo: Uint8Array) => Promise<unknown>;

const TARGETS: Record<
  Engine,
  Partial<Record<'rank1' | 'rank10' | 'found' | 'strong' | 'speed', number>>
> = {
  offline: { rank1: 92, rank10: 98, strong: 60, speed: 5 },
  hub: { rank1: 98, found: 90, strong: 85, speed: 8 },
};
const WARM_UP_PHOTOS = 15;
const TIMED_PHOTOS = 60;

async function loadEngine(engine: Engine, config: Config): Promise<Embed> {
  const log = { info: (_: object, message: string) => console.log(message) };
  const cache = createModelCache({ directory: config.MODELS_DIR, hubUrl: config.HF_ENDPOINT, log });
  const loaded = await loadFaceEngine(
    engine === 'hub' ? await chooseHubModel(cache) : 'dlib-resnet',
    cache,
  );
  return (photo) => loaded.findFaces(photo);
}

/** The two take turns on each photo, so that a busy moment slows both alike. */
async function speedFigures(engine: Engine, embed: Embed, set: FaceSet): Promise<Figure[]> {
  const stock = await loadStockSsd();
  const photos = set.gallery.slice(0, WARM_UP_PHOTOS + TIMED_PHOTOS);
  let [ours, theirs] = [0, 0];
  for (const [index, { bytes }] of photos.entries()) {
    if (index === WARM_UP_PHOTOS) ours = theirs = 0;
    ours += await timed(() => embed(bytes));
    theirs += await timed(() => stock(bytes));
  }
  const count = photos.length - WARM_UP_PHOTOS;
  return [
    { name: 'Embedding one photo, mean', value: ours / count, unit: 'ms' },
    { name: 'The same with face-api’s stock SSD pipeline', value: theirs / count, unit: 'ms' },
    { name: 'Times faster', value: theirs / ours, unit: 'x', atLeast: TARGETS[engine].speed },
  ];
}

function portalFigures(
  engine: Engine,
  { results, indexingMs, idle, whileIndexing }: PortalRun,
): Figure[] {
  const target = TARGETS[engine];
  const accuracy = measureAccuracy(results);
  const [busyP95, idleP95] = [
    quantile(whileIndexing.latencies, 0.95),
    quantile(idle.latencies, 0.95),
  ];
  return [
    { name: 'Rank-1', value: accuracy.rank1, unit: '%', atLeast: target.rank1 },
    { name: 'Rank-10', value: accuracy.rank10, unit: '%', atLeast: target.rank10 },
    {
      name: 'Found at 1% false alarms',
      value: accuracy.foundAtOnePercent,
      unit: '%',
      atLeast: target.found,
    },
    {
      name: 'Strong, for the mate',
      value: accuracy.strongMated,
      unit: '%',
      atLeast: target.strong,
    },
    { name: 'Strong, for a non-mated probe', value: accuracy.strongNonMated, unit: '%', atMost: 1 },
    { name: 'Strong or possible, for the mate', value: accuracy.shownMated, unit: '%' },
    { name: 'Strong or possible, for a non-mated probe', value: accuracy.shownNonMated, unit: '%' },
    { name: 'Posting and indexing the gallery', value: indexingMs / 1000, unit: 's' },
    { name: 'List requests meanwhile', value: whileIndexing.latencies.length, unit: '' },
    { name: 'Of those, failed', value: whileIndexing.failures, unit: '', atMost: 0 },
    { name: 'Their 95th percentile', value: busyP95, unit: 'ms' },
    { name: 'That against an idle portal', value: busyP95 / idleP95, unit: 'x' },
    { name: 'The slowest', value: Math.max(...whileIndexing.latencies), unit: 'ms' },
  ];
}

/** Says whether every target of the engines that ran was met. */
export async function benchFaces(args: string[]): Promise<boolean> {
  const { values } = parseArgs({ args, options: { engine: { type: 'string' } } });
  const engines = (['offline', 'hub'] as const).filter((name) => (values.engine ?? name) === name);
  if (engines.length === 0) throw new Error('--engine takes offline or hub');

  const { EVAL_DATA, MODELS_DIR, HF_ENDPOINT } = process.env;
  if (!EVAL_DATA) {
    console.log('SKIPPED: set EVAL_DATA to the folder that holds faces/manifest.csv.');
    return true;
  }
  const config = loadConfig({ MODELS_DIR, HF_ENDPOINT }, []);
  const set = await readFaceSet(join(EVAL_DATA, 'faces'));
  console.log(`${set.gallery.length} gallery photos and ${set.probes.length} probes.`);
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}.`);

  let met = true;
  for (const engine of engines) {
    const embed = await loadEngine(engine, config).catch((error: unknown) => {
      if (engine === 'offline') throw error;
      console.log(`\nThe hub engine was NOT RUN. ${String(error)}`);
    });
    if (!embed) continue;

    console.log(`\nRunning the ${engine} engine, which takes a few minutes…`);
    const speed = await speedFigures(engine, embed, set);
    const run = await runThroughPortal(set, { FACE_ENGINE: engine, MODELS_DIR: config.MODELS_DIR });
    const title = `The ${engine} engine (${run.models.join(', ')})`;
    met = printFigures(title, [...portalFigures(engine, run), ...speed]) && met;
  }
  return met;
}
