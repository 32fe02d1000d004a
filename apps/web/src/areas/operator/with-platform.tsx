import type { PlatformView } from '@reunion/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { platformQuery } from '../../features/operator/queries.ts';

/** Starts `usePlatform` off with what the HTML carried. */
export function WithPlatform({ initial }: { initial: PlatformView }): ReactNode {
  useQuery({ ...platformQuery, initialData: initial });
  return <Outlet />;
}
