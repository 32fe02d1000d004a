import { expect, it } from 'vitest';
import { createSharedReads } from './shared-reads.ts';

it('gives those who come during a read one later read, which sees what they wrote', async () => {
  const share = createSharedReads<number>();
  let [stored, reads] = [1, 0];
  async function read() {
    reads++;
    return stored;
  }

  const first = share('key', read);
  stored = 2;
  const later = [share('key', read), share('key', read), share('other', async () => 3)];

  expect(await Promise.all([first, ...later])).toEqual([1, 2, 2, 3]);
  expect(reads).toBe(2);
});

it('fails those who wait with the read that failed, and then starts afresh', async () => {
  const share = createSharedReads<string>();
  const answers = [
    share('key', () => Promise.reject(new Error('down'))),
    share('key', async () => 'up'),
  ];

  expect((await Promise.allSettled(answers)).map(({ status }) => status)).toEqual([
    'rejected',
    'rejected',
  ]);
  expect(await share('key', async () => 'up')).toBe('up');
});
