import type { ReceiptView } from '@reunion/contracts';
import { endedWell } from '@reunion/contracts/outcomes';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Button, Notice, SelectField } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reportQuery } from '../reports/queries.ts';
import { Receipt } from './receipt.tsx';

interface ReceiptsProps {
  reportId: string;
  latest: ReceiptView;
  earlier: ReceiptView[];
}

/** One receipt at a time, since each is printed on a page of its own. */
export function Receipts({ reportId, latest, earlier }: ReceiptsProps): ReactNode {
  const { t } = useTranslation('casework');
  const timeText = useTimeText();
  const { data: report, isFetching } = useQuery(reportQuery(reportId));
  const [chosenId, setChosenId] = useState(latest.id);
  const receipt = earlier.find(({ id }) => id === chosenId) ?? latest;
  const isPast = receipt !== latest || (report && !isFetching && !endedWell(report));

  return (
    <>
      <div className="mb-4 space-y-4">
        {earlier.length > 0 && (
          <SelectField
            name="receipt"
            label={t('receipt.which')}
            value={receipt.id}
            onChange={({ target }) => setChosenId(target.value)}
          >
            {[latest, ...earlier].map(({ id, createdAt, receiverName }) => (
              <option key={id} value={id}>
                {timeText(createdAt)} · {receiverName}
              </option>
            ))}
          </SelectField>
        )}
        <Button icon={Printer} className="max-sm:w-full" onClick={() => window.print()}>
          {t('receipt.print')}
        </Button>
      </div>
      <Receipt receipt={receipt}>
        {isPast && <Notice tone="warning">{t('receipt.past')}</Notice>}
      </Receipt>
    </>
  );
}
