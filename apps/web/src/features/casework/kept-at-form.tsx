import type { ReportView } from '@reunion/contracts';
import { Button, ErrorNotice, TextField, toast } from '@reunion/ui';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeReport } from '../reports/queries.ts';

export function KeptAtForm({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const [typed, setTyped] = useState<string>();
  const change = useChangeReport(report.id);
  const keptAt = typed ?? report.keptAt ?? '';

  function onSuccess(): void {
    setTyped(undefined);
    toast(t('keptAt.saved'));
  }

  return (
    <form
      className="max-w-xl space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        change.mutate({ keptAt }, { onSuccess });
      }}
    >
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          name={useId()}
          label={t('sheet.keptAt')}
          hint={t('keptAt.hint')}
          maxLength={200}
          value={keptAt}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button
          type="submit"
          variant="secondary"
          aria-label={t('keptAt.saveLabel')}
          busy={change.isPending}
        >
          {t('keptAt.save')}
        </Button>
      </div>
      <ErrorNotice error={change.error} />
    </form>
  );
}
