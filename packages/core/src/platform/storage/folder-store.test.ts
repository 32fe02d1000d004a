import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Outage } from '../outage.ts';
import { createFolderStore } from './folder-store.ts';
import { checkFileStore } from './testing/check-file-store.ts';

it('keeps the contract of a store, and calls a folder that cannot be written an outage', async () => {
  const root = await mkdtemp(join(tmpdir(), 'reunion-test-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await checkFileStore(createFolderStore(root));

  await writeFile(join(root, 'file'), '');
  await expect(
    createFolderStore(join(root, 'file')).put('tenant', 'a', Buffer.of()),
  ).rejects.toThrow(Outage);
});
