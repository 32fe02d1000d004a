import { mediaUrl } from '@reunion/contracts/theme';
import { usePortal } from '@reunion/plugin-sdk/web';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwnText } from './use-own-text.ts';
import { Walkthrough } from './walkthrough.tsx';

/** The tenant's own video beside its story in words, or else the product's clip. */
export function PortalVideo(): ReactNode {
  const { t } = useTranslation('landing');
  const { video, brandFiles } = usePortal();
  const ownText = useOwnText();
  const id = useId();
  const title = ownText(video.title) || t('video.title');
  const text = ownText(video.text);
  if (!brandFiles.video) return <Walkthrough title={title} text={text} />;

  return (
    <section
      aria-labelledby={id}
      className="grid grid-cols-1 items-center gap-6 rounded-3xl border border-line bg-white p-6 sm:p-9 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"
    >
      <div>
        <h2 id={id} className="text-3xl heading">
          {title}
        </h2>
        <p className="mt-2 whitespace-pre-line text-muted">{text}</p>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- The text beside it tells its story. */}
      <video
        src={mediaUrl(brandFiles.video)}
        preload="none"
        controls
        playsInline
        aria-labelledby={id}
        className="aspect-video w-full rounded-2xl bg-ink"
      />
    </section>
  );
}
