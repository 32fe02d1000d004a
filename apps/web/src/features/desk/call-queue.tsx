import type { CallResult, CallView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { TextArea } from '@reunion/ui';
import { Check, Phone, PhoneMissed, PhoneOff, UserRoundX, UsersRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import type { Choice } from '../decisions/decision.ts';
import { useDraftFields } from '../drafts/use-draft-fields.ts';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { CallDetails, isPressing } from './call-details.tsx';
import { EntryBody } from './entry-body.tsx';
import { callsQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';

const LOOKS = {
  reached: { shortcut: 'r', icon: Check, primary: true },
  'no-answer': { shortcut: 'n', icon: PhoneMissed },
  'wrong-number': { shortcut: 'w', icon: PhoneOff },
  'given-up': { shortcut: 'g', icon: X },
} as const;

function useCalleeName(): (call: CallView) => string {
  const { t } = useTranslation('desk');
  return ({ name, phone, email }) => name || phone || email || t('calls.noName');
}

function Call({ item: call, ...handlers }: EntryProps<CallView>): ReactNode {
  const { t } = useTranslation('desk');
  const { id, phone } = call;
  const isDeath = call.reason === 'person-deceased';
  const name = useCalleeName()(call);
  // A phone may end the browser while the call is made.
  const typed = useDraftFields(`call:${id}`, { note: '' });

  const record = (result: CallResult, inPerson?: boolean): Choice => ({
    ...LOOKS[result],
    label: t(`calls.results.${result}`),
    seen: [],
    async run(reason) {
      const body = { result, note: reason || typed.values.note, inPerson };
      await api('POST /calls/:id/attempts', { params: { id }, body });
      typed.clear();
    },
    verdict: { text: t(`calls.done.${result}`, { name }) },
  });
  const giveUp: Choice | false = call.canGiveUp && {
    ...record('given-up'),
    question: {
      title: t('calls.giveUp.question'),
      text: t(isDeath ? 'calls.death.giveUpMeans' : 'calls.giveUp.means', { name }),
      field: { label: t('calls.giveUp.reason'), initial: typed.values.note },
    },
  };
  const giveBack: Choice = {
    ...LOOKS.reached,
    label: t('calls.check.same'),
    seen: [],
    question: { title: t('calls.check.sameQuestion'), text: t('calls.check.sameMeans', { phone }) },
    async run() {
      await api('POST /calls/:id/give-back', { params: { id }, body: typed.values });
      typed.clear();
    },
    verdict: { text: t('calls.check.sameDone', { name }) },
  };
  const someoneElse: Choice = {
    ...record('given-up'),
    shortcut: 'e',
    icon: UserRoundX,
    label: t('calls.check.other'),
    question: {
      title: t('calls.check.otherQuestion'),
      text: t('calls.check.otherMeans'),
      field: { label: t('calls.note'), initial: typed.values.note || t('calls.check.otherNote') },
    },
    verdict: { text: t('calls.check.otherDone') },
  };
  const misses = phone ? [record('no-answer'), record('wrong-number')] : [];

  const toldOfDeath = (inPerson: boolean): Choice => ({
    ...record('reached', inPerson),
    ...(inPerson ? { shortcut: 'p', icon: UsersRound } : { icon: Phone }),
    primary: false,
    label: t(inPerson ? 'calls.death.inPerson' : 'calls.death.byPhone'),
    question: { title: t('calls.death.question', { name }), text: t('calls.death.means') },
  });

  function choices(): (Choice | false)[] {
    if (isDeath) return [toldOfDeath(true), toldOfDeath(false), ...misses, giveUp];
    if (call.reason === 'number-returned')
      return [call.report !== null && giveBack, someoneElse, record('no-answer'), giveUp];
    return [record('reached'), ...misses, giveUp];
  }

  return (
    <EntryBody choices={choices()} {...handlers}>
      <CallDetails call={call} />
      <div className="max-w-2xl">
        <TextArea
          name="note"
          label={t('calls.note')}
          optional
          rows={2}
          maxLength={1000}
          value={typed.values.note}
          {...keyProps('m')}
          onChange={({ target }) => typed.change('note', target.value)}
        />
        <p aria-hidden className="mt-1 text-xs text-muted max-lg:hidden">
          <Shortcut>m</Shortcut> {t('keys.write')} <Shortcut>Esc</Shortcut> {t('keys.leave')}
        </p>
      </div>
    </EntryBody>
  );
}

export function CallQueue(): ReactNode {
  const office = useOfficeInView();
  const nameOf = useCalleeName();
  const about = useSearchParams()[0].get('report');
  return (
    <Queue
      name="calls"
      source={callsQuery(office)}
      summarise={(call) => ({
        report: null,
        title: nameOf(call),
        detail: call.message,
        urgent: isPressing(call),
      })}
      reportsOf={() => []}
      Entry={Call}
      opensAt={about ? ({ reportId }) => reportId === about : undefined}
    />
  );
}
