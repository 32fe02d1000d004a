import { usePortal } from '@reunion/plugin-sdk/web';

/** A portal that has turned photo search off must not speak of it. */
export function usePhotoSearchOffered(): boolean {
  return usePortal().plugins.some(({ id }) => id === 'face-search');
}
