import type { TextView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { standingOf } from './queries.ts';

/** What is known of a text, in plain words, and what its gateway said. */
export function TextOutcome({ text }: { text: TextView }): ReactNode {
  const { t } = useTranslation('texts');
  const { failure, detail } = text;
  return (
    <>
      {t(failure ? `failures.${failure}` : `means.${standingOf(text)}`)}
      {detail && <span className="block wrap-anywhere">{t('detail', { detail })}</span>}
    </>
  );
}
