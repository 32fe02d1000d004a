import type { ReportView } from '@reunion/contracts';
import { Button, TextField, toast } from '@reunion/ui';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { useSeenReport } from '../decisions/use-seen-report.ts';
import { patchReport } from '../reports/writes.ts';

export function KeptAtForm({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const [typed, setTyped] = useState<string>();
  const { seen, hold, release } = useSeenReport(report);
  const keptAt = typed ?? report.keptAt ?? '';
  const { take, busy, notice } = useDecisions({
    onDecided({ text }) {
      setTyped(undefined);
      release();
      toast(text);
    },
    onOutdated: release,
  });

  return (
    <form
      className="max-w-xl space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        take({
          label: t('keptAt.save'),
          seen: [seen],
          run: () => patchReport(seen, { keptAt }),
          verdict: { text: t('keptAt.saved') },
        });
      }}
    >
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          name={useId()}
          label={t('sheet.keptAt')}
          hint={t('keptAt.hint')}
          maxLength={200}
          value={keptAt}
          onChange={({ target }) => {
            hold();
            setTyped(target.value);
          }}
        />
        <Button type="submit" variant="secondary" aria-label={t('keptAt.saveLabel')} busy={busy}>
          {t('keptAt.save')}
        </Button>
      </div>
      {notice}
    </form>
  );
}
