import { useSearchParams } from 'react-router-dom';

export interface Sorting<Sort extends string = string> {
  sort?: Sort;
  order?: 'asc' | 'desc';
}

export interface TableUrlState<Sort extends string = string> {
  /** The part of the request that every table shares. */
  query: Sorting<Sort> & { q?: string; cursor?: string };
  /** Changes whenever other rows are asked for. */
  view: string;
  pageNumber: number;
  /** A filter's value, unless the address holds one that is not among the options. */
  chosen: <Option extends string>(name: string, options: readonly Option[]) => Option | undefined;
  /** An empty value removes its filter. Any change returns to the first page. */
  change: (values: Record<string, string | undefined>) => void;
  forward: (cursor: string) => void;
  /** `replace` leaves no step in the history. */
  back: (options?: { replace: boolean }) => void;
}

/** A table's state lives in the address, so that a reload, Back and a shared link all keep it. */
export function useTableUrlState<Sort extends string>(
  columns: { sort?: Sort }[],
): TableUrlState<Sort> {
  const [params, setParams] = useSearchParams();
  // The API's cursors only lead forward, so the address keeps each one that led to this page.
  const trail = params.getAll('cursor');
  const sort = columns.find((column) => column.sort === params.get('sort'))?.sort;

  function follow(cursors: string[], replace = false): void {
    const next = new URLSearchParams(params);
    next.delete('cursor');
    for (const cursor of cursors) next.append('cursor', cursor);
    setParams(next, { replace });
  }

  return {
    query: {
      q: params.get('q') ?? undefined,
      sort,
      order: sort && (params.get('order') === 'desc' ? 'desc' : 'asc'),
      cursor: trail.at(-1),
    },
    view: String(params),
    pageNumber: trail.length + 1,
    chosen: (name, options) => options.find((option) => option === params.get(name)),
    change(values) {
      // Read afresh: a typed search is applied after a pause, when `params` may be out of date.
      const next = new URLSearchParams(window.location.search);
      // Back should undo a search as a whole, not word by word.
      const replace = Boolean(values.q) && next.has('q');
      next.delete('cursor');
      for (const [name, value] of Object.entries(values)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      setParams(next, { replace, preventScrollReset: true, flushSync: true });
    },
    forward: (cursor) => follow([...trail, cursor]),
    back: (options) => follow(trail.slice(0, -1), options?.replace),
  };
}
