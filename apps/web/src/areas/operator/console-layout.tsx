import { ErrorState } from '@reunion/ui';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { ConsoleNav } from '../../features/operator/console-nav.tsx';
import { Frame } from '../../features/operator/frame.tsx';
import { OperatorSignIn } from '../../features/operator/operator-sign-in.tsx';
import { useOperatorSession } from '../../features/operator/session.ts';

/** The sign-in form stands in for the wanted page, so the address need not be remembered. */
export default function ConsoleLayout(): ReactNode {
  const { data, error, refetch } = useOperatorSession();
  if (!data) return <Frame>{error && <ErrorState error={error} onRetry={refetch} />}</Frame>;
  if (!data.operator) {
    return (
      <Frame>
        <OperatorSignIn />
      </Frame>
    );
  }
  return (
    <div data-dense>
      <Frame nav={<ConsoleNav email={data.operator.email} />}>
        <Outlet />
      </Frame>
    </div>
  );
}
