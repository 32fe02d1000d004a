import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface LabelledPhoto {
  identity: string;
  bytes: Buffer;
}

export interface FaceSet {
  gallery: LabelledPhoto[];
  /** Mated if the gallery has a photo of the same identity. */
  probes: LabelledPhoto[];
}

/** Reads a folder whose manifest.csv has the columns file, role and identity. */
export async function readFaceSet(folder: string): Promise<FaceSet> {
  const set: FaceSet = { gallery: [], probes: [] };
  const [, ...lines] = (await readFile(join(folder, 'manifest.csv'), 'utf8')).trim().split(/\r?\n/);
  for (const line of lines) {
    const [file = '', role, identity = ''] = line.split(',');
    const bytes = await readFile(join(folder, file));
    set[role === 'gallery' ? 'gallery' : 'probes'].push({ identity, bytes });
  }
  return set;
}
