import type { PageLoader } from '@reunion/plugin-sdk/web';
import type { RouteObject } from 'react-router-dom';

/** A route whose code is fetched when it is first opened. */
export function page(path: string, load: PageLoader): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}
