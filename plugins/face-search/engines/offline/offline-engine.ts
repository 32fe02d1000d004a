import type { FaceEngine } from '../face-engine.ts';
import { assembleEngine } from '../pipeline.ts';
import { loadDlibEmbedder } from './dlib-embedder.ts';
import { loadOfflineLocator } from './offline-locator.ts';
import { startWasmBackend } from './tensorflow.ts';

export async function loadOfflineEngine(): Promise<FaceEngine> {
  await startWasmBackend();
  return assembleEngine(await loadOfflineLocator(), await loadDlibEmbedder());
}
