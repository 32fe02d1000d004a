import type { ReportView } from '@reunion/contracts';
import { MAX_PAGE_SIZE } from '@reunion/contracts/limits';
import { api, isProblem } from '@reunion/plugin-sdk/web';
import { ActionDialog, Dialog, SelectField, useReportWording } from '@reunion/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ReachStaff } from '../contact/reach-staff.tsx';
import { useDraftForm } from '../drafts/use-draft-form.ts';
import { reportPageQuery } from '../reports/queries.ts';
import { claimDraft } from './claim-draft.ts';
import { NeverPay } from './never-pay.tsx';
import { ProofField } from './proof-field.tsx';
import { conversationQuery, MY_CONVERSATIONS } from './queries.ts';
import { useAdoptedClaim, useSendOnArrival } from './use-begun-claim.ts';
import { useMyClaims } from './use-my-claims.ts';

interface ClaimDialogProps {
  report: ReportView;
  lostReportId?: string;
  onClose: () => void;
}

function NoTriesLeft({ report, onClose }: ClaimDialogProps): ReactNode {
  const { t } = useTranslation(['conversations', 'ui']);
  return (
    <Dialog title={t('claim.title')} onClose={onClose}>
      <p>{t('claim.noTries', { reference: report.reference })}</p>
      <ReachStaff />
    </Dialog>
  );
}

export default function ClaimDialog(props: ClaimDialogProps): ReactNode {
  const { t } = useTranslation(['conversations', 'ui']);
  const { report, lostReportId = '', onClose } = props;
  const { id, subject } = report;
  const { title } = useReportWording();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const { triesLeft } = useMyClaims(id);
  const mine = { mine: 'true', subject, direction: 'lost', limit: MAX_PAGE_SIZE } as const;
  const losses = useQuery(reportPageQuery({ ...mine, status: ['open', 'pending'] })).data?.items;

  const begun = useAdoptedClaim(id);
  const form = useDraftForm(claimDraft(id), { ...begun, lostReportId }, async (typed) => {
    // A kept draft may name a report that has been closed since, and is no longer on offer.
    const gone = losses?.every((loss) => loss.id !== typed.lostReportId);
    const name = `${typed.firstName} ${typed.lastName}`;
    const body = {
      proof: typed.proof,
      name,
      lostReportId: (!gone && typed.lostReportId) || undefined,
    };
    try {
      return await api('POST /reports/:id/claims', { params: { id }, body });
    } catch (error) {
      // An earlier try did arrive, so the button can now lead to it.
      if (isProblem(error, 'claim_open', 'claim_tries_used')) {
        void queryClient.invalidateQueries({ queryKey: MY_CONVERSATIONS });
      }
      throw error;
    }
  });

  function send(): void {
    form.submit((claim) => {
      queryClient.setQueryData(conversationQuery(claim.id).queryKey, claim);
      void queryClient.invalidateQueries({ queryKey: MY_CONVERSATIONS });
      void navigate(`/conversations/${claim.id}`);
    });
  }
  useSendOnArrival(send);

  if (triesLeft !== undefined && triesLeft <= 0) return <NoTriesLeft {...props} />;
  return (
    <ActionDialog
      title={t('claim.title')}
      action={t('claim.send')}
      cancelLabel={t('ui:close')}
      busy={form.sending.isPending}
      error={form.failure}
      onSubmit={send}
      onClose={onClose}
    >
      <ProofField report={report} {...form.field('proof')} />
      {triesLeft && <p className="font-medium">{t('claim.tries', { count: triesLeft })}</p>}
      <NeverPay />
      {losses && losses.length > 0 && (
        <SelectField
          {...form.field('lostReportId')}
          label={t('claim.loss')}
          hint={t('claim.lossHint')}
          optional
        >
          <option value="">{t('claim.noLoss')}</option>
          {losses.map((loss) => (
            <option key={loss.id} value={loss.id}>
              {title(loss)} ({loss.reference})
            </option>
          ))}
        </SelectField>
      )}
    </ActionDialog>
  );
}
