import type { CaseView } from '@reunion/contracts';
import { api, useViewer } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import { Check, Hand, Handshake, MegaphoneOff, Siren, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../decisions/decision.ts';
import { patchReport } from '../reports/writes.ts';
import { patchCase } from './queries.ts';

type CaseChoices = Record<
  'take' | 'urgency' | 'done' | 'endAlert' | 'partners' | 'takeBackDeath',
  Choice
>;

/** The decisions on a case that need nothing typed. */
export function useCaseChoices(file: CaseView): CaseChoices {
  const { t } = useTranslation('cases');
  const { id, report, owner, keptFromPartners } = file;
  const title = useReportWording().title(report);
  const isMine = owner?.id === useViewer().user?.id;
  const params = { id };

  function asking(
    name:
      | 'urgent.mark'
      | 'urgent.unmark'
      | 'alert.end'
      | 'partners.keepOut'
      | 'partners.letIn'
      | 'death.takeBack',
    text: string = t(`${name}.means`),
  ): Omit<Choice, 'icon' | 'run'> {
    return {
      label: t(`${name}.label`),
      seen: [report],
      question: { title: t(`${name}.question`), text },
      verdict: { text: t(`${name}.done`) },
    };
  }

  return {
    take: {
      shortcut: 't',
      label: t('owner.take'),
      icon: Hand,
      primary: true,
      seen: [report],
      contested: true,
      run: () => api('POST /reports/:id/take', { params }),
      verdict: { text: t('owner.taken', { title }) },
    },
    urgency: {
      ...(report.urgent
        ? asking('urgent.unmark')
        : asking('urgent.mark', isMine ? t('urgent.mark.meansMine') : undefined)),
      icon: Siren,
      run: () => patchReport(report, { urgent: !report.urgent }),
    },
    done: {
      label: t('next.done'),
      icon: Check,
      seen: [],
      run: () => patchCase(file, { nextAction: null }),
      verdict: { text: t('next.wasDone') },
    },
    endAlert: {
      ...asking('alert.end'),
      icon: MegaphoneOff,
      run: () => api('DELETE /reports/:id/alert', { params }),
    },
    partners: {
      ...asking(keptFromPartners ? 'partners.letIn' : 'partners.keepOut'),
      icon: Handshake,
      run: () => patchCase(file, { keptFromPartners: !keptFromPartners }),
    },
    takeBackDeath: {
      ...asking('death.takeBack'),
      icon: Undo2,
      run: () => api('DELETE /reports/:id/death', { params }),
    },
  };
}
