import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, CopyField, Dialog, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { forgetTipLink, TIP_LINK_DAYS, useTipLinks } from '../drafts/tip-links.ts';

interface TipSentProps {
  tip: { id: string; accessKey: string; held: boolean; gaveEmail: boolean };
  toStaff: boolean;
  onClose: () => void;
}

export function TipSent({ tip, toStaff, onClose }: TipSentProps): ReactNode {
  const { t } = useTranslation(['conversations', 'ui']);
  const { user } = useViewer();
  const isKept = useTipLinks().some(({ id }) => id === tip.id);
  const path = `/conversations/${tip.id}${user ? '' : `#${tip.accessKey}`}`;
  return (
    <Dialog
      title={t('sent.title')}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('ui:close')}
          </Button>
          <ButtonLink to={path}>{t('sent.open')}</ButtonLink>
        </>
      }
    >
      {/* Takes the first focus, so that what happens next is read before the link. */}
      <div tabIndex={-1}>
        {tip.held ? (
          <Notice tone="warning">{t('sent.held')}</Notice>
        ) : (
          <Notice tone="success">{t(toStaff ? 'sent.toStaff' : 'sent.delivered')}</Notice>
        )}
      </div>
      {user ? (
        <p>{t('sent.onDashboard')}</p>
      ) : (
        <CopyField
          label={t('sent.link')}
          hint={t(tip.gaveEmail ? 'sent.linkHintMailed' : 'sent.linkHint')}
          value={window.location.origin + path}
          action={t('sent.copy')}
        />
      )}
      {isKept && (
        <div className="space-y-2">
          <p className="text-sm text-muted">{t('kept.hint', { days: TIP_LINK_DAYS })}</p>
          <Button variant="secondary" size="small" onClick={() => forgetTipLink(tip.id)}>
            {t('kept.forget')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
