import {
  ButtonLink,
  ConfirmButton,
  CopyButton,
  ErrorState,
  Loading,
  Section,
  Skeleton,
} from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client, setupQuery } from './queries.ts';

export default function Screen(): ReactNode {
  const { t } = useTranslation('kannel');
  const { data, error, refetch } = useQuery(setupQuery);
  // Also after a failure, since only the answer may have been lost.
  const replaceKey = (): Promise<unknown> => client('POST /callback-keys').finally(refetch);

  if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <Loading>
        <Skeleton className="h-28" />
      </Loading>
    );
  }
  return (
    <>
      <Section title={t('setup.title')}>
        <div className="max-w-2xl space-y-3">
          <p>{t('setup.text')}</p>
          <pre className="rounded-xl border border-line bg-surface p-4 text-sm wrap-anywhere whitespace-pre-wrap">
            {data.configuration}
          </pre>
          <p className="text-muted">{t('setup.secret')}</p>
          <div className="flex flex-wrap gap-2">
            <CopyButton key={data.configuration} text={data.configuration} />
            <ConfirmButton
              label={t('key.replace')}
              question={t('key.question')}
              done={t('key.done')}
              run={replaceKey}
            >
              <p>{t('key.consequence')}</p>
            </ConfirmButton>
          </div>
        </div>
      </Section>
      <Section title={t('test.title')}>
        <p className="mb-3 max-w-2xl">{t('test.text')}</p>
        <ButtonLink to="/admin/texts" variant="secondary">
          {t('test.link')}
        </ButtonLink>
      </Section>
    </>
  );
}
