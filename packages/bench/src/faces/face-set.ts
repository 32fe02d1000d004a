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

/** The photos of a folder whose manifest.csv has the columns file, a label and identity, by label. */
export async function readPhotos(folder: string): Promise<Map<string, LabelledPhoto[]>> {
  const photos = new Map<string, LabelledPhoto[]>();
  const [, ...lines] = (await readFile(join(folder, 'manifest.csv'), 'utf8')).trim().split(/\r?\n/);
  for (const line of lines) {
    const [file = '', label = '', identity = ''] = line.split(',');
    const bytes = await readFile(join(folder, file));
    photos.set(label, [...(photos.get(label) ?? []), { identity, bytes }]);
  }
  return photos;
}

export async function readFaceSet(folder: string): Promise<FaceSet> {
  const photos = await readPhotos(folder);
  const gallery = photos.get('gallery') ?? [];
  photos.delete('gallery');
  return { gallery, probes: [...photos.values()].flat() };
}
