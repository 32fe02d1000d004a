import { NO_OFFICE } from '@reunion/contracts';
import { MAX_PAGE_SIZE } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';

// The return types are inferred: they tag each key with the type of its data.

/** Under `reports`, since whatever changes a report may change the stock. */
const STOCK = ['reports', 'stock'];

const PAGED = {
  initialPageParam: '',
  getNextPageParam: ({ nextCursor }: { nextCursor: string | null }) => nextCursor,
};

/** The lists of batches can be narrowed to an office, but not to none. */
export function realOffice(office: string | undefined): string | undefined {
  return office === NO_OFFICE ? undefined : office;
}

export const stockQuery = (office?: string) =>
  queryOptions({
    queryKey: [...STOCK, 'counts', office],
    queryFn: () => api('GET /stock', { query: { office } }),
  });

/** In the order of logging. A sort by the day of finding would read all that is due for each page. */
export const dueQuery = (office?: string) =>
  infiniteQueryOptions({
    queryKey: [...STOCK, 'due', office],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /reports', {
        query: {
          due: 'true',
          office,
          order: 'asc',
          limit: MAX_PAGE_SIZE,
          cursor,
        },
      }),
    ...PAGED,
  });

export interface TransferFilters {
  office?: string;
  to?: string;
  open?: 'true';
}

export const transfersQuery = (filters: TransferFilters) =>
  infiniteQueryOptions({
    queryKey: [...STOCK, 'transfers', filters],
    queryFn: ({ pageParam: cursor }) => api('GET /transfers', { query: { ...filters, cursor } }),
    ...PAGED,
  });

export const stocktakesQuery = (office?: string) =>
  infiniteQueryOptions({
    queryKey: [...STOCK, 'stocktakes', office],
    queryFn: ({ pageParam: cursor }) => api('GET /stocktakes', { query: { office, cursor } }),
    ...PAGED,
  });

export const disposalsQuery = (office?: string) =>
  infiniteQueryOptions({
    queryKey: [...STOCK, 'disposals', office],
    queryFn: ({ pageParam: cursor }) => api('GET /disposals', { query: { office, cursor } }),
    ...PAGED,
  });

export const manifestQuery = (id: string) =>
  queryOptions({
    queryKey: [...STOCK, 'transfer', id],
    queryFn: () => api('GET /transfers/:id', { params: { id } }),
  });

export const findingsQuery = (id: string) =>
  queryOptions({
    queryKey: [...STOCK, 'stocktake', id],
    queryFn: () => api('GET /stocktakes/:id', { params: { id } }),
  });

export const disposalQuery = (id: string) =>
  queryOptions({
    queryKey: [...STOCK, 'disposal', id],
    queryFn: () => api('GET /disposals/:id', { params: { id } }),
  });
