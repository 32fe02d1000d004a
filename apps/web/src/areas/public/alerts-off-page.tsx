import { api } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkAction } from '../../features/alerts/link-action.tsx';

export default function AlertsOffPage(): ReactNode {
  const { t } = useTranslation('alerts');

  async function unsubscribe(token: string): Promise<string> {
    const { topic } = await api('POST /alerts/unsubscribe', { query: { token } });
    return t('off.result', { topic: t(`topic.${topic}`) });
  }

  return (
    <LinkAction page="off" icon={BellOff} act={unsubscribe}>
      <ButtonLink to="/profile" variant="secondary">
        {t('off.settings')}
      </ButtonLink>
    </LinkAction>
  );
}
