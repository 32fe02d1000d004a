import { Notice } from '@reunion/ui';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type CameraFailure, watchCamera } from './watch-camera.ts';

export function Camera({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const { t } = useTranslation('stock');
  const video = useRef<HTMLVideoElement>(null);
  const [failure, setFailure] = useState<CameraFailure>();
  const report = useEffectEvent(onCode);
  useEffect(() => {
    if (!video.current) return undefined;
    // On a phone, this keeps the answer to each scan in sight beneath the picture.
    video.current.scrollIntoView({ block: 'center' });
    return watchCamera(video.current, { onCode: (code) => report(code), onFailure: setFailure });
  }, []);

  if (failure) return <Notice tone="danger">{t(`camera.${failure}`)}</Notice>;
  return (
    <video
      ref={video}
      muted
      playsInline
      aria-label={t('camera.picture')}
      className="aspect-4/3 w-full max-w-md rounded-xl bg-ink object-cover"
    />
  );
}
