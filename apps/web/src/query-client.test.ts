import { QueryObserver } from '@tanstack/react-query';
import { expect, it } from 'vitest';
import { createQueryClient } from './query-client.ts';

/** A list whose answers hold what was stored when they were asked for, and come later. */
function slowList() {
  const stored: string[] = [];
  const query = { queryKey: ['places'], queryFn: () => Promise.resolve([...stored]) };
  return { stored, query, client: createQueryClient() };
}

it('shows what was saved while a list was loading for the first time', async () => {
  const { stored, query, client } = slowList();
  const page = new QueryObserver(client, query);
  const leave = page.subscribe(() => {});

  stored.push('North');
  await client.invalidateQueries({ queryKey: ['places'] });

  expect(page.getCurrentResult()).toMatchObject({ data: ['North'], isFetching: false });
  leave();
});

it('gives what was saved to whoever waits for a list that no page shows', async () => {
  const { stored, query, client } = slowList();
  const loading = client.fetchQuery(query);

  stored.push('North');
  await client.invalidateQueries({ queryKey: ['places'] });

  expect(await loading).toEqual(['North']);
});

it('keeps the answer of a save over that of a refresh that began before it', async () => {
  const { stored, query, client } = slowList();
  await client.fetchQuery(query);
  const refresh = client.refetchQueries(query);

  stored.push('North');
  client.setQueryData(query.queryKey, ['North']);
  await refresh;

  expect(client.getQueryData(query.queryKey)).toEqual(['North']);
});

it('leaves the loading of other lists alone', async () => {
  const { stored, query, client } = slowList();
  const loading = client.fetchQuery(query);

  stored.push('North');
  await client.invalidateQueries({ queryKey: ['offices'] });

  expect(await loading).toEqual([]);
});
