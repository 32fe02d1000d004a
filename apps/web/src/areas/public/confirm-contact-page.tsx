import { api } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkAction } from '../../features/alerts/link-action.tsx';

export default function ConfirmContactPage(): ReactNode {
  const { t } = useTranslation(['alerts', 'app']);

  async function confirm(token: string): Promise<string> {
    const { reference } = await api('POST /contacts/confirm', { body: { token } });
    return t('confirm.result', { reference });
  }

  return (
    <LinkAction page="confirm" icon={MailCheck} act={confirm}>
      <ButtonLink to="/products" variant="secondary">
        {t('app:nav.browse')}
      </ButtonLink>
    </LinkAction>
  );
}
