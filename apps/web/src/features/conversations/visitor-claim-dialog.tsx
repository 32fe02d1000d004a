import { issue, newClaimSchema, phoneSchema, type ReportView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { ActionDialog, Button, Dialog, TextField, useIssueText } from '@reunion/ui';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch, useNavigate } from 'react-router-dom';
import { leadingTo } from '../accounts/destination.ts';
import { NameFields } from '../accounts/name-fields.tsx';
import { PhoneCode } from '../accounts/phone-code.tsx';
import { useDraftFields } from '../drafts/use-draft-fields.ts';
import { claimDraft, claimPath } from './claim-draft.ts';
import { NeverPay } from './never-pay.tsx';
import { ProofField } from './proof-field.tsx';
import type { BegunClaim } from './use-begun-claim.ts';

const BLANK = { proof: '', firstName: '', lastName: '', phone: '' };
type Field = keyof typeof BLANK;

interface VisitorClaimDialogProps {
  report: ReportView;
  onClose: () => void;
}

/** Takes the proof first, and then a texted code. The signed-in form sends the claim. */
export default function VisitorClaimDialog(props: VisitorClaimDialogProps): ReactNode {
  const { report } = props;
  const { t } = useTranslation(['conversations', 'ui', 'accounts']);
  const { country } = usePortal();
  const issueText = useIssueText();
  const navigate = useNavigate();
  const onItsPage = useMatch(`/reports/${report.id}`) !== null;
  const id = useId();
  const { values, change, clear } = useDraftFields(claimDraft(report.id), BLANK);
  const [issues, setIssues] = useState<Partial<Record<Field, string>>>({});
  const [asksCode, setAsksCode] = useState(false);
  const { proof, phone, firstName, lastName } = values;

  const field = (name: Field) => ({
    name: id + name,
    value: values[name],
    error: issues[name] && issueText(issues[name]),
    onChange({ target }: { target: { value: string } }) {
      change(name, target.value);
      setIssues({ ...issues, [name]: undefined });
    },
  });

  /** The draft is for a browser that dies while the text is read, and not for the phone's next user. */
  function onClose(): void {
    clear();
    props.onClose();
  }

  function sendClaim(): void {
    const claimToSend: BegunClaim = { proof, firstName, lastName };
    void navigate(claimPath(report.id), { state: { claimToSend }, replace: onItsPage });
  }

  /** No text is spent on a claim that would be refused. */
  function check(): void {
    const found = {
      proof: newClaimSchema.safeParse({ proof }).error?.issues[0]?.message,
      phone: phone.trim()
        ? phoneSchema(country).safeParse(phone).error?.issues[0]?.message
        : issue('required'),
    };
    const [first] = Object.entries(found).find(([, message]) => message) ?? [];
    setIssues(found);
    if (first) document.getElementById(id + first)?.focus();
    else setAsksCode(true);
  }

  if (asksCode) {
    const close = (
      <Button variant="quiet" onClick={onClose}>
        {t('ui:close')}
      </Button>
    );
    return (
      <Dialog title={t('claim.title')} onClose={onClose} actions={close}>
        <p className="font-medium">{t('claim.afterCode')}</p>
        <PhoneCode
          phone={phone}
          name={{ firstName, lastName }}
          wanted={claimPath(report.id)}
          onSignedIn={sendClaim}
          onChangeNumber={() => setAsksCode(false)}
        />
      </Dialog>
    );
  }
  return (
    <ActionDialog
      title={t('claim.title')}
      action={t('claim.textMe')}
      cancelLabel={t('ui:close')}
      onSubmit={check}
      onClose={onClose}
    >
      <ProofField report={report} {...field('proof')} />
      <NameFields field={(name) => ({ ...field(name), optional: true, maxLength: 100 })} />
      <TextField
        {...field('phone')}
        label={t('claim.phone')}
        hint={t('claim.phoneHint')}
        type="tel"
        autoComplete="tel"
      />
      <Link to={leadingTo('/signin', claimPath(report.id))} className="block py-2 link">
        {t('claim.byEmail')}
      </Link>
      <NeverPay />
    </ActionDialog>
  );
}
