import type { FaceEngine } from '../face-engine.ts';
import { assembleEngine } from '../pipeline.ts';
import { loadHubLocator } from './hub-locator.ts';
import { loadSFace } from './sface.ts';

export async function loadHubEngine(yuNetPath: string, sFacePath: string): Promise<FaceEngine> {
  return assembleEngine(await loadHubLocator(yuNetPath), await loadSFace(sFacePath));
}
