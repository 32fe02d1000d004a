import { createHmac, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWholeFile } from '../storage/write-whole-file.ts';
import type { Config } from './config.ts';

/** A keyed hash of `parts`. Each use names its purpose, so no two uses give the same bytes. */
export type Sign = (purpose: string, ...parts: string[]) => Buffer;

/** A code that a person can read out, from a signature. */
export function digitsOf(signature: Buffer, length: number): string {
  return String(signature.readUIntBE(0, 6) % 10 ** length).padStart(length, '0');
}

const keyPathIn = (dataDir: string): string => join(dataDir, 'secret-key');

// Only the process that holds the lock on DATA_DIR finds the file missing.
async function generatedKey(dataDir: string): Promise<string> {
  const path = keyPathIn(dataDir);
  if (!existsSync(path)) await writeWholeFile(path, randomBytes(32).toString('hex'));
  return (await readFile(path, 'utf8')).trim();
}

export async function loadSigner(config: Config): Promise<Sign> {
  const key = config.SECRET_KEY ?? (await generatedKey(config.DATA_DIR));
  return (...parts) => createHmac('sha256', key).update(JSON.stringify(parts)).digest();
}

/** The same, but it makes no key where there is none. */
export async function findSigner(config: Config): Promise<Sign | undefined> {
  return (config.SECRET_KEY ?? existsSync(keyPathIn(config.DATA_DIR)))
    ? loadSigner(config)
    : undefined;
}
