import { mediaUrl } from '@reunion/contracts/theme';
import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { ReunionScene } from './reunion-scene.tsx';

/** The tenant's own picture, or else the drawing. Either only decorates the words beside it. */
export function HeroPicture({ className }: { className: string }): ReactNode {
  const { brandFiles, subjects } = usePortal();
  const { hero } = brandFiles;
  if (!hero) return <ReunionScene className={className} withPeople={subjects.includes('person')} />;
  return (
    <img
      src={mediaUrl(hero)}
      alt=""
      width={hero.width}
      height={hero.height}
      className={`max-h-128 rounded-3xl object-cover ${className}`}
    />
  );
}
