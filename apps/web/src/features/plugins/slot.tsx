import type { SlotName, SlotProps, Slots } from '@reunion/plugin-sdk/web';
import { useHydrated } from '@reunion/ui';
import { createElement, type ReactNode, Suspense, useState } from 'react';
import { useIsOffline } from '../offline/connection.ts';
import { useOfferedPlugins } from './offered-plugins.ts';

/** Renders what the portal's plugins offer for one named place. */
export function Slot<Name extends SlotName>(props: { name: Name } & SlotProps[Name]): ReactNode {
  const offered = useOfferedPlugins();
  const offline = useIsOffline();
  const [openedOffline] = useState(offline);
  // A plugin's components may count on a browser, and their files are not kept for offline use.
  if (!useHydrated() || (openedOffline && offline)) return null;

  return offered.map(({ id, slots = {} }) => {
    const content: Slots[Name] = slots[props.name];
    return (
      content && (
        <Suspense key={id}>
          {createElement<SlotProps[Name]>(content, { ...props, key: id })}
        </Suspense>
      )
    );
  });
}
