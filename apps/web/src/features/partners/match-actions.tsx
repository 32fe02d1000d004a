import { type PartnerMatchView, todayIn } from '@reunion/contracts';
import { isProblem, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, toast } from '@reunion/ui';
import { Check, HandHelping, MessageSquareOff, PhoneCall, Send, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { callPathOf } from '../casework/call-path.ts';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import type { Departure, Verdict } from '../decisions/decision.ts';
import { useCaseChanged } from '../decisions/queries.ts';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { ReferralDialog } from './referral-dialog.tsx';
import { mayDecline, stageOf } from './stage.ts';
import { useMatchDecisions } from './use-match-decisions.ts';

interface MatchActionsProps {
  match: PartnerMatchView;
  /** Only the review desk listens for the shortcuts. */
  withKeys?: boolean;
  /** A way out that stands after the decisions. */
  departure?: Departure;
  onDecided: (verdict: Verdict) => void;
  /** The match has changed or ended, and has been reloaded. */
  onOutdated: () => void;
}

type Action = Departure | (Omit<Departure, 'to'> & { onClick: () => void });

function isOvertaken(error: unknown): boolean {
  return isProblem(error, 'partner_match_changed', 'partner_match_ended', 'referral_needed');
}

export function MatchActions(props: MatchActionsProps): ReactNode {
  const { match, withKeys, departure, onDecided, onOutdated } = props;
  const { t } = useTranslation(['partners', 'casework']);
  const navigate = useNavigate();
  const changed = useCaseChanged();
  const decisions = useMatchDecisions();
  // As it was at the press, so that what goes is what the dialog shows.
  const [referring, setReferring] = useState<PartnerMatchView>();
  const stage = stageOf(match);
  const handover = `/reports/${match.reportId}/handover`;
  const confirmation = decisions.confirm(match);
  const declining = decisions.decline(match);
  const rejection = decisions.reject(match);
  const today = todayIn(usePortal().timeZone);

  function catchUp(): void {
    setReferring(undefined);
    onOutdated();
  }

  const { take, busy, error, outdated, notice, dialog } = useDecisions({
    onDecided(verdict, { label }) {
      setReferring(undefined);
      const isDue = stageOf({ ...match, state: 'confirmed' }) === 'handOver';
      if (label !== confirmation.label || !isDue) return onDecided(verdict);
      toast(verdict.text);
      void navigate(handover);
    },
    onOutdated: catchUp,
    onFailed: (failure) => void (isOvertaken(failure) && changed().then(catchUp)),
  });

  const actions: (Action | false | undefined)[] = [
    stage === 'handOver' && {
      shortcut: 'h',
      label: t('casework:handover.start'),
      icon: HandHelping,
      primary: true,
      to: handover,
    },
    stage === 'tellFamily' && {
      label: t('match.calls'),
      icon: PhoneCall,
      primary: true,
      to: callPathOf(match.reportId),
    },
    stage === 'received' && {
      shortcut: 'c',
      label: confirmation.label,
      icon: Check,
      primary: true,
      onClick: () => take(confirmation),
    },
    {
      shortcut: 's',
      label: t('refer.open'),
      icon: Send,
      primary: stage === 'unreferred',
      onClick: () => setReferring(match),
    },
    stage !== 'rejected' && {
      shortcut: 'r',
      label: rejection.label,
      icon: X,
      onClick: () => take(rejection),
    },
    stage === 'received' &&
      mayDecline(match, today) && {
        shortcut: 'd',
        label: declining.label,
        icon: MessageSquareOff,
        onClick: () => take(declining),
      },
    departure,
  ];

  return (
    <div className="space-y-2">
      {!referring && !outdated && !isProblem(error, 'partner_match_changed') && notice}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {actions.map((action) => {
          if (!action) return null;
          const { label, icon, primary } = action;
          const key = withKeys ? action.shortcut : undefined;
          const variant = primary ? 'primary' : 'secondary';
          const look = { icon, variant, ...keyProps(key) } as const;
          const hint = key && <Shortcut>{key}</Shortcut>;
          return 'to' in action ? (
            <ButtonLink key={label} to={action.to} {...look}>
              {label} {hint}
            </ButtonLink>
          ) : (
            <Button key={label} {...look} aria-disabled={busy} onClick={action.onClick}>
              {label} {hint}
            </Button>
          );
        })}
      </div>
      {dialog}
      {referring && (
        <ReferralDialog
          match={referring}
          busy={busy}
          error={outdated || isOvertaken(error) ? null : error}
          onSend={(referral) => take(decisions.refer(referring, referral))}
          onClose={() => setReferring(undefined)}
        />
      )}
    </div>
  );
}
