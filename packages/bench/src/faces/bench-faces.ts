import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Config, loadConfig } from '@reunion/core';
import { createModelCache } from '@reunion/core/models';
import { type FaceEngine, loadFaceEngine } from '@reunion/face-search/engine';
import { chooseHubModel, describeModel } from '@reunion/face-search/models';
import { startPortalProcess, TestTenant } from '@reunion/testing';
import { type Figure, printFigures, quantile } from '../figures.ts';
import { installSize } from '../install-size.ts';
import { measureAccuracy, poorShare, type ProbeResult } from './accuracy.ts';
import { type FaceSet, type LabelledPhoto, readFaceSet, readPhotos } from './face-set.ts';
import { measureGroup } from './measure-groups.ts';
import { measureSpeed } from './measure-speed.ts';
import { measureSpoiled } from './measure-spoiled.ts';
import { type PostedGallery, postGallery, probeOf, searchWithEach } from './through-portal.ts';

type Engine = 'offline' | 'hub';

interface Targets extends Partial<Record<'rank1' | 'rank10' | 'found' | 'strong', number>> {
  matesShown: number;
  speed: number;
}

const TARGETS: Record<Engine, Targets> = {
  offline: { rank1: 92, rank10: 98, strong: 60, matesShown: 75, speed: 5 },
  hub: { rank1: 98.5, found: 96, strong: 85, matesShown: 95, speed: 8 },
};

interface Loaded {
  id: string;
  usual: FaceEngine;
  neverTurning: FaceEngine;
}

async function loadEngine(engine: Engine, config: Config): Promise<Loaded> {
  const log = { info: (_: object, message: string) => console.log(message) };
  const cache = createModelCache({ directory: config.MODELS_DIR, hubUrl: config.HF_ENDPOINT, log });
  const model = describeModel(engine === 'hub' ? await chooseHubModel(cache) : 'dlib-resnet');
  return {
    id: model.id,
    usual: await loadFaceEngine(model, cache),
    neverTurning: await loadFaceEngine(model, cache, []),
  };
}

function galleryFigures(
  engine: Engine,
  { indexingMs, idle, whileIndexing }: PostedGallery,
  results: ProbeResult[],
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
    { name: 'Faces called too poor', value: poorShare(results), unit: '%' },
    { name: 'Posting and indexing the gallery', value: indexingMs / 1000, unit: 's' },
    { name: 'List requests meanwhile', value: whileIndexing.latencies.length, unit: '' },
    { name: 'Of those, failed', value: whileIndexing.failures, unit: '', atMost: 0 },
    { name: 'Their 95th percentile', value: busyP95, unit: 'ms' },
    { name: 'That against an idle portal', value: busyP95 / idleP95, unit: 'x' },
    { name: 'The slowest', value: Math.max(...whileIndexing.latencies), unit: 'ms' },
  ];
}

/** Everything that is measured over HTTP, on an embedded portal. */
async function measurePortal(
  engine: Engine,
  { MODELS_DIR }: Config,
  { gallery, probes }: FaceSet,
  groups: Map<string, LabelledPhoto[]>,
): Promise<boolean[]> {
  const portal = await startPortalProcess({ FACE_ENGINE: engine, MODELS_DIR, LOG_LEVEL: 'warn' });
  try {
    const verdicts: boolean[] = [];
    for (const [group, photos] of groups) {
      const tenant = await TestTenant.create(portal, group);
      const figures = await measureGroup(tenant, photos, TARGETS[engine].matesShown);
      verdicts.push(printFigures(`People labelled ${group}, in galleries of 40`, figures));
    }

    const tenant = await TestTenant.create(portal, 'bench');
    await tenant.settle();
    const posted = await postGallery(tenant, gallery);
    const results = await searchWithEach(tenant.admin, posted.identities, probes.map(probeOf));
    const mated = probes.filter((_, at) => results[at]?.mated);
    return [
      ...verdicts,
      printFigures(`Among ${gallery.length} people`, galleryFigures(engine, posted, results)),
      printFigures(
        'Photos as they come',
        await measureSpoiled(tenant.admin, posted.identities, mated),
      ),
    ];
  } catch (error) {
    console.error(portal.process.output);
    throw error;
  } finally {
    await portal.stop();
  }
}

/** Says whether every target of the engines that ran was met. */
export async function benchFaces(args: string[]): Promise<boolean> {
  const { values } = parseArgs({ args, options: { engine: { type: 'string' } } });
  const engines = (['offline', 'hub'] as const).filter((name) => (values.engine ?? name) === name);
  if (engines.length === 0) throw new Error('--engine takes offline or hub');

  const { EVAL_DATA, MODELS_DIR, HF_ENDPOINT } = process.env;
  if (!EVAL_DATA) {
    console.log('SKIPPED: set EVAL_DATA to the folder that holds faces/ and face-groups/.');
    return true;
  }
  const config = loadConfig({ MODELS_DIR, HF_ENDPOINT }, []);
  const set = await readFaceSet(join(EVAL_DATA, 'faces'));
  const groups = await readPhotos(join(EVAL_DATA, 'face-groups'));
  console.log(`${set.gallery.length} gallery photos and ${set.probes.length} probes.`);
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}.`);

  const verdicts = [printFigures('The install', [installSize()])];
  for (const engine of engines) {
    const loaded = await loadEngine(engine, config).catch((error: unknown) => {
      if (engine === 'offline') throw error;
      console.log(`\nThe hub engine was NOT RUN. ${String(error)}`);
    });
    if (!loaded) continue;

    console.log(`\nRunning the ${engine} engine (${loaded.id}), which takes some minutes…`);
    verdicts.push(
      printFigures('Speed', await measureSpeed(loaded, set.gallery, TARGETS[engine].speed)),
      ...(await measurePortal(engine, config, set, groups)),
    );
  }
  return verdicts.every(Boolean);
}
