import {
  type InvalidateOptions,
  type InvalidateQueryFilters,
  type Query,
  QueryClient,
  type QueryClientConfig,
} from '@tanstack/react-query';

function restartIfFetching(query: Query): void {
  if (query.state.fetchStatus !== 'fetching') return;
  // Silently, so that whoever waits for the old answer gets the new one.
  void query.cancel({ silent: true });
  // The query keeps its own error.
  query.fetch().catch(() => {});
}

/**
 * An answer that was asked for before a change does not show it, yet the library would take it as
 * fresh. This client asks again for a query that is written or invalidated while it loads.
 */
export class RestartingQueryClient extends QueryClient {
  constructor(config: QueryClientConfig) {
    super(config);
    this.getQueryCache().subscribe((event) => {
      if (event.type === 'updated' && event.action.type === 'success' && event.action.manual)
        restartIfFetching(event.query);
    });
  }

  override invalidateQueries(
    filters?: InvalidateQueryFilters,
    options?: InvalidateOptions,
  ): Promise<void> {
    for (const query of this.getQueryCache().findAll(filters)) {
      // The library itself restarts one that is on screen with its data.
      if (!query.isActive() || query.state.data === undefined) restartIfFetching(query);
    }
    return super.invalidateQueries(filters, options);
  }
}
