import type { TextView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { standingOf } from './queries.ts';

/** The portal's own reasons, for a text that never reached its gateway. */
const CAUSES = [
  'connection',
  'timeout',
  'certificate',
  'address_private',
  'address_unknown',
  'address_invalid',
  'outbox',
] as const;

/** What is known of a text, in plain words, and what its gateway said. */
export function TextOutcome({ text }: { text: TextView }): ReactNode {
  const { t } = useTranslation('texts');
  const { failure, detail } = text;
  const cause = CAUSES.find((one) => one === detail);
  return (
    <>
      {t(failure ? `failures.${failure}` : `means.${standingOf(text)}`)}
      {detail && (
        <span className="block wrap-anywhere">
          {cause ? t(`causes.${cause}`) : t('detail', { detail })}
        </span>
      )}
    </>
  );
}
