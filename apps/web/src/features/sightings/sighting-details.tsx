import type { ReportView, SightingView } from '@reunion/contracts';
import { Badge } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOccurredText } from '../reports/use-occurred-text.ts';
import { SightingPhotos } from './sighting-photos.tsx';

const TONES = { unverified: 'warning', verified: 'success', 'ruled-out': 'neutral' } as const;

interface SightingDetailsProps {
  sighting: SightingView;
  /** The missing person's, once it has loaded. */
  report: ReportView | undefined;
}

export function SightingDetails({ sighting, report }: SightingDetailsProps): ReactNode {
  const { t } = useTranslation('sightings');
  const occurred = useOccurredText();
  const { seenOn, seenTime, place, text, photo, face, state, decidedBy, conversationId } = sighting;
  const { name, phone, email } = sighting.witness;
  const witness = [name, phone, email].filter(Boolean).join(', ');

  return (
    <div className="space-y-2 wrap-anywhere">
      <div>
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-semibold">
            {occurred({ occurredOn: seenOn, occurredTime: seenTime })}
          </span>{' '}
          <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>{' '}
          {decidedBy && <span className="text-sm text-muted">{t('by', { name: decidedBy })}</span>}
        </p>
        <p className="font-semibold">{place}</p>
      </div>
      {text && <blockquote className="max-w-2xl whitespace-pre-line">{text}</blockquote>}
      <p className="text-muted">
        {witness ? t('witness', { witness }) : t('noWitness')} ·{' '}
        {conversationId ? (
          <Link to={`/conversations/${conversationId}`} className="link">
            {t('openTip')}
          </Link>
        ) : (
          t('byStaff')
        )}
      </p>
      {photo && <SightingPhotos photo={photo} face={face} report={report} />}
    </div>
  );
}
