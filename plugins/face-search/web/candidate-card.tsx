import { Badge, type Picture, type Tone, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { FaceCrop } from './face-crop.tsx';
import type { Candidate, Face } from './searches.ts';

// No green: a resemblance is not good news until a person has confirmed it.
export const BAND_TONES: Record<Candidate['band'], Tone> = {
  strong: 'accent',
  possible: 'warning',
  weak: 'neutral',
};

/** Below this share of the photo's width, a face needs the large size to be recognisable. */
const SMALL_FACE = 0.25;

function Captioned({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <figure>
      {children}
      <figcaption className="mt-1.5 text-center text-xs text-muted">{caption}</figcaption>
    </figure>
  );
}

interface CandidateCardProps {
  candidate: Candidate;
  searched: { picture: Picture; face: Face } | null;
}

export function CandidateCard({ candidate, searched }: CandidateCardProps): ReactNode {
  const { t } = useTranslation('face-search');
  const { title, when, where } = useReportWording();
  const { report, band, box, photo, flaw } = candidate;

  return (
    <li className="relative grid grid-cols-1 gap-x-6 gap-y-3 card p-4 transition hover:shadow-raised sm:grid-cols-2">
      <div className="grid grid-cols-2 gap-2">
        <Captioned caption={t('yourPhoto')}>
          {searched ? (
            <FaceCrop {...searched} />
          ) : (
            <p className="grid aspect-square place-items-center rounded-lg bg-sand p-3 text-center text-sm text-muted">
              {t('photoNotShown')}
            </p>
          )}
        </Captioned>
        <Captioned caption={t('inReport')}>
          <FaceCrop
            picture={{ ...photo, url: box.width < SMALL_FACE ? photo.url : photo.mediumUrl }}
            face={candidate}
          />
        </Captioned>
      </div>
      <div className="self-center">
        <Badge tone={BAND_TONES[band]}>{t(`band.${band}`)}</Badge>
        <h3 className="mt-2 text-xl heading">
          <Link to={`/reports/${report.id}`} className="stretched">
            {title(report)}
          </Link>
        </h3>
        <p className="mt-1 text-muted">{when(report)}</p>
        <p className="text-muted">{where(report)}</p>
        {flaw && <p className="mt-2 text-sm text-muted">{t(`poorInReport.${flaw}`)}</p>}
        <p aria-hidden className="mt-2 font-semibold text-accent">
          {t('candidates.open')}
        </p>
      </div>
    </li>
  );
}
