import { useTimeText } from '@reunion/plugin-sdk/web';
import { ButtonLink, ConfirmButton } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { forgetTipLink, type TipLink } from '../drafts/tip-links.ts';

export default function KeptTipList({ links }: { links: TipLink[] }): ReactNode {
  const { t } = useTranslation('conversations');
  const timeText = useTimeText();
  return links.map(({ id, accessKey, sentAt }) => (
    <div key={id} className="space-y-3 card p-4">
      <p>
        <span className="block font-semibold">{t('kept.title')}</span>
        <span className="text-sm text-muted">{timeText(sentAt)}</span>
      </p>
      <div className="flex flex-wrap gap-2">
        <ButtonLink size="small" to={`/conversations/${id}#${accessKey}`}>
          {t('kept.open')}
        </ButtonLink>
        <ConfirmButton
          label={t('kept.forget')}
          question={t('kept.question')}
          done={t('kept.forgotten')}
          run={async () => forgetTipLink(id)}
        >
          <p>{t('kept.warning')}</p>
        </ConfirmButton>
      </div>
    </div>
  ));
}
