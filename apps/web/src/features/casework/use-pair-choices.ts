import type { PairView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import { Check, HandHelping, MessageSquareOff, RotateCcw, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useAgeGroup } from './age-group.ts';
import type { Decision, Departure } from './decision.ts';
import { isActive } from './is-active.ts';

/** Two reports that a clerk has put side by side have no id until they are confirmed. */
export type Pair = Pick<PairView, 'lost' | 'found' | 'state'> & { id?: string };

export function usePairChoices({ id, state, lost, found }: Pair): (Decision | Departure)[] {
  const { t } = useTranslation('casework');
  const { title } = useReportWording();
  const isPerson = lost.subject === 'person';
  const mayDecline = useAgeGroup([lost, found]) !== 'child' && isPerson;
  const names = { lost: title(lost), found: title(found) };
  const pair = (declinesContact: boolean): Promise<unknown> =>
    api('POST /matches', { body: { lostId: lost.id, foundId: found.id, declinesContact } });

  const confirm: Decision = {
    shortcut: 'c',
    label: t('pair.confirm'),
    icon: Check,
    primary: true,
    question: {
      title: t('pair.confirmQuestion'),
      consequence: t(isPerson ? 'pair.confirmPerson' : 'pair.confirmThing', names),
    },
    run: () => pair(false),
    verdict: { text: t('pair.confirmed', names) },
  };
  const decline: Decision = {
    shortcut: 'd',
    label: t('pair.decline'),
    icon: MessageSquareOff,
    question: { title: t('pair.declineQuestion'), consequence: t('pair.declineMeans', names) },
    run: () => pair(true),
    verdict: { text: t('pair.declined', names) },
  };
  const declines = mayDecline ? [decline] : [];

  if (!isActive(lost) || !isActive(found)) return [];
  if (!id) return [confirm, ...declines];

  const reopen = (): Promise<unknown> => api('POST /matches/:id/reopen', { params: { id } });
  const reject: Decision = {
    shortcut: 'r',
    label: t('pair.reject'),
    icon: X,
    run: () => api('POST /matches/:id/reject', { params: { id } }),
    verdict: { text: t('pair.rejected', names), undo: reopen },
  };
  if (state === 'suggested') return [confirm, reject, ...declines];
  if (state === 'rejected') {
    const verdict = { text: t('pair.reopened', names) };
    return [{ shortcut: 's', label: t('pair.reopen'), icon: RotateCcw, run: reopen, verdict }];
  }

  const to = `/reports/${found.id}/handover`;
  return [
    { shortcut: 'h', label: t('handover.start'), icon: HandHelping, primary: true, to },
    {
      ...reject,
      question: { title: t('pair.unpairQuestion'), consequence: t('pair.unpairMeans') },
      verdict: { text: reject.verdict.text },
    },
    ...declines,
  ];
}
