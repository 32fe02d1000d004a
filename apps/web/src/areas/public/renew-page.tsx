import { api } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkAction } from '../../features/alerts/link-action.tsx';

export default function RenewPage(): ReactNode {
  const { t } = useTranslation(['alerts', 'app']);

  async function renew(token: string): Promise<string> {
    const { reference } = await api('POST /renewals', { body: { token } });
    return t('renew.result', { reference });
  }

  return (
    <LinkAction page="renew" icon={CalendarClock} act={renew}>
      <ButtonLink to="/products" variant="secondary">
        {t('app:nav.browse')}
      </ButtonLink>
    </LinkAction>
  );
}
