import { deepEqual, ok, rejects } from 'node:assert/strict';
import { randomBytes, randomUUID } from 'node:crypto';
import { buffer, text } from 'node:stream/consumers';
import type { FileStore } from '../file-store.ts';

/** What every store must do. Throws where one does not. */
export async function checkFileStore(store: FileStore): Promise<void> {
  const [own, other] = [randomUUID(), randomUUID()];
  async function namesOf(tenantId: string): Promise<string[]> {
    const names: string[] = [];
    for await (const name of store.list(tenantId)) names.push(name);
    return names.toSorted();
  }

  deepEqual(await namesOf(own), []);
  for (const name of ['a.jpeg', 'b.jpeg', 'c.jpeg'])
    await store.put(own, name, Buffer.from(`own ${name}`));
  await store.put(other, 'a.jpeg', Buffer.from('other'));

  deepEqual(await store.get(own, 'a.jpeg'), Buffer.from('own a.jpeg'));
  deepEqual(await store.get(other, 'b.jpeg'), undefined);
  deepEqual(await text(await store.stream(own, 'b.jpeg', { start: 2, end: 4 })), 'n b');
  await rejects(store.stream(other, 'b.jpeg', { start: 0, end: 1 }));

  const video = randomBytes(3 * 2 ** 20);
  const range = { start: 5, end: 2 * 2 ** 20 + 5 };
  await store.put(own, 'b.jpeg', video);
  const streamed = await buffer(await store.stream(own, 'b.jpeg', range));
  ok(streamed.equals(video.subarray(range.start, range.end + 1)));

  await store.delete(own, 'b.jpeg');
  await store.delete(own, 'b.jpeg');
  deepEqual(await namesOf(own), ['a.jpeg', 'c.jpeg']);

  await store.deleteAll(own);
  deepEqual([await namesOf(own), await namesOf(other)], [[], ['a.jpeg']]);
}
