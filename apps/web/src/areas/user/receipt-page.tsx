import { ButtonLink, EmptyState, PageHeader } from '@reunion/ui';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Receipts } from '../../features/casework/receipts.tsx';
import { WithHandover } from '../../features/casework/with-handover.tsx';

export default function ReceiptPage(): ReactNode {
  const { t } = useTranslation('casework');
  const { id = '' } = useParams();
  const none = (
    <EmptyState icon={ReceiptText} title={t('receipt.none')} description={t('receipt.noneHint')} />
  );

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('receipt.page')}>
        <ButtonLink to={`/reports/${id}`} variant="secondary">
          {t('openReport')}
        </ButtonLink>
      </PageHeader>
      <WithHandover reportId={id} otherwise={none}>
        {({ receipt, earlierReceipts }) =>
          receipt ? <Receipts reportId={id} latest={receipt} earlier={earlierReceipts} /> : none
        }
      </WithHandover>
    </div>
  );
}
