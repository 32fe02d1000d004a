import type { ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, toast } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { useSeenReport } from '../decisions/use-seen-report.ts';
import { OfficeSelect } from '../offices/office-select.tsx';
import { ShelfField } from '../offices/shelf-field.tsx';
import { useHomeOffice } from '../offices/use-offices.ts';
import { patchReport } from '../reports/writes.ts';
import { custodyQuery } from './queries.ts';

interface Spot {
  officeId?: string | null;
  keptAt?: string;
}

export function KeptAtForm({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['casework', 'custody']);
  const id = useId();
  const [typed, setTyped] = useState<Spot>({});
  const { seen, hold, release } = useSeenReport(report);
  const home = useHomeOffice();
  const inTransit = report.transferId !== null && report.dueOn !== null;
  const custody = useQuery({ ...custodyQuery(report.id), enabled: report.dueOn !== null });
  const isAstray = inTransit || custody.data?.at(-1)?.step === 'not-found';
  // Whoever has in hand a thing that was on its way is most likely at their own desk.
  const { officeId = (inTransit && home) || report.officeId } = typed;
  // A shelf of one office means nothing in another.
  const leaves = inTransit || (report.officeId !== null && officeId !== report.officeId);
  const { keptAt = leaves ? '' : (report.keptAt ?? '') } = typed;
  const { take, busy, notice } = useDecisions({
    onDecided({ text }) {
      setTyped({});
      release();
      toast(text);
    },
    onOutdated: release,
  });

  function change(spot: Spot): void {
    hold();
    setTyped({ ...typed, ...spot });
  }

  function save(): Promise<unknown> {
    // An edit cannot say that a thing never left its office, or has turned up where it should be.
    return isAstray && officeId
      ? api('POST /shelvings', { body: { reportIds: [report.id], officeId, shelf: keptAt } })
      : patchReport(seen, { officeId, keptAt });
  }

  return (
    <form
      className="max-w-xl space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        take({
          label: t('keptAt.save'),
          seen: [seen],
          run: save,
          verdict: { text: t('keptAt.saved') },
        });
      }}
    >
      {isAstray && <p>{t('custody:now.inHand')}</p>}
      <OfficeSelect
        name={`${id}office`}
        required={inTransit}
        value={officeId}
        onChange={(chosen) => change({ officeId: chosen })}
      />
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <ShelfField
          name={id}
          officeId={officeId}
          label={t('sheet.keptAt')}
          hint={t('keptAt.hint')}
          maxLength={200}
          value={keptAt}
          onChange={({ target }) => change({ keptAt: target.value })}
        />
        <Button type="submit" variant="secondary" aria-label={t('keptAt.saveLabel')} busy={busy}>
          {t('keptAt.save')}
        </Button>
      </div>
      {notice}
    </form>
  );
}
