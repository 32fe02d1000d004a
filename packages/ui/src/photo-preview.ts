import { useEffect, useState } from 'react';

/** An image and its upright size in pixels. */
export interface Picture {
  url: string;
  width: number;
  height: number;
}

/**
 * Makes a chosen file showable. Gives `undefined` while it loads, and `null` if there is no file
 * or this browser cannot draw it, as most cannot draw HEIC.
 */
export function usePhotoPreview(file: File | undefined): Picture | null | undefined {
  const [loaded, setLoaded] = useState<{ file: File; picture: Picture | null }>();

  useEffect(() => {
    if (!file) return undefined;
    const url = URL.createObjectURL(file);
    const image = new Image();
    const listening = new AbortController();
    const onSettled = (): void => {
      const { naturalWidth: width, naturalHeight: height } = image;
      setLoaded({ file, picture: width > 0 ? { url, width, height } : null });
    };
    image.addEventListener('load', onSettled, { signal: listening.signal });
    image.addEventListener('error', onSettled, { signal: listening.signal });
    image.src = url;

    return () => {
      listening.abort();
      // Cancels a load that has not begun, which would fail on the revoked address.
      image.src = '';
      URL.revokeObjectURL(url);
    };
  }, [file]);

  if (!file) return null;
  return loaded?.file === file ? loaded.picture : undefined;
}
