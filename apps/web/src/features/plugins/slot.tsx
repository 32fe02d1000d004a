import type { SlotName, SlotProps, Slots } from '@reunion/plugin-sdk/web';
import { useHydrated } from '@reunion/ui';
import { createElement, type ReactNode, Suspense } from 'react';
import { useOfferedPlugins } from './offered-plugins.ts';

/** Renders what the portal's plugins offer for one named place. */
export function Slot<Name extends SlotName>(props: { name: Name } & SlotProps[Name]): ReactNode {
  const offered = useOfferedPlugins();
  // A plugin's components may count on a browser.
  if (!useHydrated()) return null;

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
