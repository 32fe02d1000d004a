import { api } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkAction } from '../../features/alerts/link-action.tsx';
import { useAlertSettingsPath } from '../../features/shell/use-alert-settings-path.ts';

export default function AlertsOffPage(): ReactNode {
  const { t } = useTranslation('alerts');
  const settingsPath = useAlertSettingsPath();

  async function unsubscribe(token: string): Promise<string> {
    const { topic } = await api('POST /alerts/unsubscribe', { query: { token } });
    return t('off.result', { topic: t(`topic.${topic}`) });
  }

  return (
    <LinkAction page="off" icon={BellOff} act={unsubscribe}>
      <ButtonLink to={settingsPath} variant="secondary">
        {t('off.settings')}
      </ButtonLink>
    </LinkAction>
  );
}
