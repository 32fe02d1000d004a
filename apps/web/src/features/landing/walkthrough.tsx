import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import poster from './walkthrough-poster.webp';
import clip from './walkthrough.mp4';

const STEPS = ['browse', 'open', 'report', 'reference'] as const;

/** The clip that `clip/record-clip.ts` records, beside the same story in words. */
export function Walkthrough({ title, text }: { title: string; text: string }): ReactNode {
  const { t } = useTranslation('landing');
  const id = useId();
  return (
    <section
      aria-labelledby={`${id}-title`}
      className="grid grid-cols-1 items-center gap-8 rounded-3xl border border-line bg-white p-6 sm:p-9 md:grid-cols-2 md:gap-5"
    >
      <div>
        <h2 id={`${id}-title`} className="text-2xl heading sm:text-3xl">
          {title}
        </h2>
        <p className="mt-2 whitespace-pre-line text-muted">{text || t('video.lead')}</p>
        <ol id={`${id}-steps`} className="mt-6 space-y-5">
          {STEPS.map((step, index) => (
            <li key={step} className="flex gap-4">
              <span
                aria-hidden
                className="grid size-9 shrink-0 place-items-center rounded-full bg-accent font-semibold text-white"
              >
                {index + 1}
              </span>
              <div className="min-w-0">
                <h3 className="font-semibold">{t(`video.steps.${step}.title`)}</h3>
                <p className="text-muted">{t(`video.steps.${step}.text`)}</p>
              </div>
            </li>
          ))}
        </ol>
      </div>
      <video
        src={clip}
        poster={poster}
        preload="none"
        controls
        muted
        playsInline
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-steps`}
        className="mx-auto box-content aspect-9/16 w-64 max-w-[calc(100%-1rem)] rounded-3xl border-8 border-ink bg-ink shadow-raised"
      />
    </section>
  );
}
