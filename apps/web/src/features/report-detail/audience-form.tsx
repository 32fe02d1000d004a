import type { Audience, ReportView } from '@reunion/contracts';
import { AUDIENCES } from '@reunion/contracts/roles';
import { Button, SelectField } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Decision } from '../decisions/decision.ts';
import { useSeenReport } from '../decisions/use-seen-report.ts';
import { patchReport } from '../reports/writes.ts';

interface AudienceFormProps {
  report: ReportView;
  onSave: (decision: Decision) => void;
}

/** Saved by a button: arrow keys pass through options, and must not publish on the way. */
export function AudienceForm({ report, onSave }: AudienceFormProps): ReactNode {
  const { t } = useTranslation();
  const { seen, hold, release } = useSeenReport(report);
  const [chosen, setChosen] = useState<Audience>();
  const audience = chosen ?? report.audience;

  async function run(): Promise<void> {
    await patchReport(seen, { audience }).finally(release);
  }

  return (
    <form
      className="grid max-w-md grid-cols-[1fr_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onSave({
          label: t('actions.save'),
          seen: [seen],
          run,
          verdict: { text: t('actions.saved') },
        });
      }}
    >
      <SelectField
        name="audience"
        label={t('actions.audience')}
        value={audience}
        onChange={({ target }) => {
          hold();
          setChosen(AUDIENCES.find((option) => option === target.value));
        }}
      >
        {AUDIENCES.map((option) => (
          <option key={option} value={option}>
            {t(`audience.${option}`)}
          </option>
        ))}
      </SelectField>
      <Button type="submit" variant="secondary">
        {t('actions.save')}
      </Button>
    </form>
  );
}
