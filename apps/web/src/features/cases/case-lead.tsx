import type { CaseView, ReportView } from '@reunion/contracts';
import { Button, ButtonLink, Notice, toast } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { callPathOf } from '../casework/call-path.ts';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { caseQuery } from './queries.ts';
import { UntakenNotice } from './untaken-notice.tsx';
import { useCaseChoices } from './use-case-choices.ts';

function Lead({ file }: { file: CaseView }): ReactNode {
  const { t } = useTranslation('cases');
  const { take, takeBackDeath } = useCaseChoices(file);
  const decisions = useDecisions({ onDecided: ({ text }) => toast(text) });

  return (
    <>
      {file.report.deathUntold && (
        <Notice title={t('death.title')}>
          <p>{t('death.text')}</p>
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            <ButtonLink to={callPathOf(file.id)} icon={Phone}>
              {t('death.toCall')}
            </ButtonLink>
            <Button
              variant="secondary"
              icon={takeBackDeath.icon}
              onClick={() => decisions.take(takeBackDeath)}
            >
              {takeBackDeath.label}
            </Button>
          </div>
        </Notice>
      )}
      {file.untaken && (
        <UntakenNotice file={file}>
          <Button
            icon={take.icon}
            aria-disabled={decisions.busy}
            onClick={() => decisions.take(take)}
          >
            {take.label}
          </Button>
        </UntakenNotice>
      )}
      {decisions.notice}
      {decisions.dialog}
    </>
  );
}

/** What cannot wait: a family that has yet to be told, or an urgent case that nobody has taken. */
export default function CaseLead({ report }: { report: ReportView }): ReactNode {
  const { data: file } = useQuery(caseQuery(report.id));
  return file && <Lead key={file.id} file={{ ...file, report }} />;
}
