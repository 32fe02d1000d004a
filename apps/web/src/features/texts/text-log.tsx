import type { TextingView, TextView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, EmptyState, PagedList, Section } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { standingOf, textLogQuery } from './queries.ts';
import { TextOutcome } from './text-outcome.tsx';

const TONES = {
  waiting: 'neutral',
  sending: 'warning',
  sent: 'accent',
  written: 'neutral',
  delivered: 'success',
  failed: 'danger',
} as const;

type Gateways = Pick<TextingView, 'gateways'>;

function Row({ text, gateways }: Gateways & { text: TextView }): ReactNode {
  const { t } = useTranslation('texts');
  const timeText = useTimeText();
  const { to, purpose, gateway, segments, createdAt } = text;
  const standing = standingOf(text);
  const facts = [
    timeText(createdAt),
    gateways.find(({ id }) => id === gateway)?.name ?? gateway,
    segments > 1 && t('log.parts', { segments }),
  ];

  return (
    <li className="px-4 py-2">
      <div className="flex flex-wrap items-center gap-x-3">
        <span className="font-semibold">{t(`log.purposes.${purpose}`)}</span>
        <span className="tabular-nums">{to}</span>
        <span className="text-muted max-sm:order-last max-sm:basis-full">
          {facts.filter(Boolean).join(' · ')}
        </span>
        <span className="ml-auto">
          <Badge tone={TONES[standing]}>{t(`states.${standing}`)}</Badge>
        </span>
      </div>
      {(text.failure || text.detail || standing === 'sending') && (
        <p className="text-muted">
          <TextOutcome text={text} />
        </p>
      )}
    </li>
  );
}

export function TextLog({ gateways }: Gateways): ReactNode {
  const { t } = useTranslation('texts');
  const query = useInfiniteQuery(textLogQuery);
  return (
    <Section title={t('log.title')}>
      <p className="mb-3 text-muted">{t('log.lead')}</p>
      <PagedList
        query={query}
        moreLabel={t('log.more')}
        empty={
          <EmptyState
            icon={MessageSquareText}
            title={t('log.empty')}
            description={t('log.emptyHint')}
          />
        }
      >
        {(texts) => (
          <ul className="divide-y divide-line card dense:rounded-xl">
            {texts.map((text) => (
              <Row key={text.id} text={text} gateways={gateways} />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
