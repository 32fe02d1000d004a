import type { Band, Likeness as LikenessView } from '@reunion/contracts';
import { Badge, type Tone } from '@reunion/ui';
import { Check, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES: Record<Band, Tone> = { strong: 'success', possible: 'warning', weak: 'neutral' };

interface LikenessProps {
  /** A match, a pair or a duplicate. */
  likeness: Omit<LikenessView, 'score'>;
  /** Takes the place of the band, as for a match that a person has confirmed. */
  badge?: ReactNode;
}

/** How alike two reports are, and why. The score is left out: it is no probability. */
export function Likeness({ likeness: { band, reasons, doubts }, badge }: LikenessProps): ReactNode {
  const { t } = useTranslation('matches');
  return (
    <div className="space-y-2 dense:space-y-1.5">
      {badge ?? <Badge tone={TONES[band]}>{t(`band.${band}`)}</Badge>}
      {reasons.length > 0 && (
        <ul aria-label={t('reasons')} className="space-y-1 text-sm">
          {reasons.map((reason) => (
            <li key={reason} className="flex gap-2">
              <Check className="mt-0.5 size-4 shrink-0 text-success" />
              {reason}
            </li>
          ))}
        </ul>
      )}
      {doubts.length > 0 && (
        <ul aria-label={t('doubts')} className="space-y-1 text-sm">
          {doubts.map((doubt) => (
            <li key={doubt} className="flex gap-2">
              <CircleHelp className="mt-0.5 size-4 shrink-0 text-warning" />
              {doubt}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
