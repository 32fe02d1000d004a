import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { Frame } from '../../features/operator/frame.tsx';

export default function PlatformLayout(): ReactNode {
  return (
    <Frame>
      <Outlet />
    </Frame>
  );
}
