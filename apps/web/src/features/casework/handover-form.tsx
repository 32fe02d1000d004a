import {
  HANDOVER_DETAILS,
  type HandoverMethod,
  handoverMethodSchema,
  type HandoverView,
  type NewHandover,
  newHandoverSchema,
  type ReportView,
} from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { api, isProblem, useViewer } from '@reunion/plugin-sdk/web';
import { Button, Checkbox, ErrorNotice, FieldGroup, TextArea, TextField } from '@reunion/ui';
import { serverIssues, useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import { HandHelping } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OutdatedNotice } from '../decisions/outdated-notice.tsx';
import { useCaseChanged } from '../decisions/queries.ts';
import { useSeenReport } from '../decisions/use-seen-report.ts';
import { versionsOf } from '../reports/writes.ts';
import { HandoverParts } from './handover-parts.tsx';
import { HandoverPlace } from './handover-place.tsx';
import { usePacking } from './use-packing.ts';

const FIELDS = [
  'receiverName',
  ...HANDOVER_DETAILS.proxy,
  ...HANDOVER_DETAILS.courier,
  'code',
  'identityCheck',
  'guardianCheck.relationship',
  'guardianCheck.evidence',
] as const;

const filled = (value: string): boolean => value !== '';

/** Asks at once for all that the server will ask for, so that no error comes in a second round. */
function schemaFor(method: HandoverMethod, againstCode: boolean): typeof newHandoverSchema {
  const { shape } = newHandoverSchema;
  const required = [againstCode ? 'code' : 'identityCheck', ...HANDOVER_DETAILS[method]] as const;
  const checked: Partial<typeof shape> = {};
  for (const name of required) checked[name] = shape[name].refine(filled, 'required');
  return newHandoverSchema.extend({ ...shape, ...checked });
}

interface HandoverFormProps {
  report: ReportView;
  terms: HandoverView;
}

export function HandoverForm({ report, terms }: HandoverFormProps): ReactNode {
  const { t } = useTranslation(['casework', 'decisions', 'returns']);
  const { needsCode, needsGuardianCheck, expectedName } = terms;
  const changed = useCaseChanged();
  const { seen, hold, release } = useSeenReport(report);
  const byStaff = hasRole(useViewer().role, 'staff');
  const [codeLost, setCodeLost] = useState(false);
  const [method, setMethod] = useState<HandoverMethod>('collection');
  const packing = usePacking(terms);
  const asksForCode = needsCode && method !== 'courier';
  const againstCode = asksForCode && !codeLost;
  // The name is not filled in: the receipt must name who came, not who was expected.
  const form = useZodForm({
    schema: schemaFor(method, againstCode),
    defaultValues: { receiverName: '' },
  });

  const handing = useMutation({
    mutationFn: ({ body, basis }: { body: NewHandover; basis: ReportView }) =>
      api('POST /reports/:id/handover', {
        params: { id: basis.id },
        headers: versionsOf([basis, ...packing.parts]),
        body,
      }),
    onError(error) {
      if (isProblem(error, 'changed_meanwhile')) release();
      const issues = serverIssues(error);
      for (const name of FIELDS) {
        const message = issues.get(name);
        if (message) form.setError(name, { message }, { shouldFocus: true });
      }
    },
    // Also after a failure: a claim may have been approved meanwhile, or only the answer was lost.
    onSettled: changed,
  });

  const expected = expectedName && t('handover.expected', { name: expectedName });
  const failure = serverIssues(handing.error).size === 0 && <ErrorNotice error={handing.error} />;

  return (
    <form
      noValidate
      autoComplete="off"
      className="space-y-5"
      onChange={hold}
      onSubmit={form.handleSubmit(({ code, ...handover }) => {
        const undecided = packing.parts.find((part) => !packing.fateOf(part));
        if (undecided) {
          document
            .getElementById(undecided === terms.container ? 'container' : 'contents')
            ?.focus();
          return;
        }
        handing.mutate({
          body: { ...handover, ...packing.body, method, codeLost, code: againstCode ? code : '' },
          basis: seen,
        });
      })}
    >
      {byStaff && <HandoverPlace report={report} />}
      {byStaff && report.subject !== 'person' && (
        <FieldGroup name="method" label={t('returns:method.label')}>
          <div className="flex-wrap gap-x-5 sm:flex">
            {handoverMethodSchema.options.map((option) => (
              <Checkbox
                key={option}
                type="radio"
                name="method"
                label={t(`returns:method.${option}`)}
                checked={method === option}
                onChange={() => {
                  setMethod(option);
                  form.clearErrors();
                  handing.reset();
                }}
              />
            ))}
          </div>
        </FieldGroup>
      )}
      <TextField
        {...form.field('receiverName')}
        label={t(method === 'collection' ? 'handover.receiver' : `returns:receiver.${method}`)}
        hint={method === 'proxy' ? undefined : expected}
      />
      {method === 'proxy' && (
        <>
          <TextField
            {...form.field('onBehalfOf')}
            label={t('returns:onBehalfOf')}
            hint={expected}
          />
          <TextArea
            {...form.field('authorityCheck')}
            label={t('returns:authority')}
            hint={t('returns:authorityHint')}
            rows={2}
          />
        </>
      )}
      {method === 'courier' && (
        <>
          <TextField {...form.field('carrier')} label={t('returns:carrier')} />
          <TextField
            {...form.field('trackingNumber')}
            label={t('returns:trackingNumber')}
            spellCheck={false}
          />
        </>
      )}
      {asksForCode && byStaff && (
        <Checkbox
          label={t('handover.codeLost')}
          checked={codeLost}
          onChange={({ target }) => {
            setCodeLost(target.checked);
            // A refusal of the code, or of too many codes, says nothing of the identity check.
            handing.reset();
          }}
        />
      )}
      {againstCode ? (
        <TextField
          {...form.field('code')}
          label={t('handover.code')}
          hint={t('handover.codeHint')}
          inputMode="numeric"
        />
      ) : (
        <TextArea
          {...form.field('identityCheck')}
          label={t('handover.identity')}
          hint={t(method === 'courier' ? 'returns:addresseeHint' : 'handover.identityHint')}
          rows={2}
        />
      )}
      {needsGuardianCheck && (
        <div className="rounded-xl bg-warning-soft p-4">
          <FieldGroup
            name="guardian"
            label={t('handover.guardian')}
            hint={t('handover.guardianHint')}
          >
            <div className="space-y-4">
              <TextField
                {...form.field('guardianCheck.relationship')}
                label={t('handover.relationship')}
              />
              <TextArea
                {...form.field('guardianCheck.evidence')}
                label={t('handover.evidence')}
                hint={t('handover.evidenceHint')}
              />
            </div>
          </FieldGroup>
        </div>
      )}
      <HandoverParts
        container={terms.container}
        packing={packing}
        wasSubmitted={form.formState.isSubmitted}
      />
      {handing.variables && isProblem(handing.error, 'changed_meanwhile') ? (
        <OutdatedNotice seen={[handing.variables.basis]} otherwise={failure} />
      ) : (
        failure
      )}
      <p className="text-muted">{t('handover.means')}</p>
      <Button
        type="submit"
        icon={HandHelping}
        busy={handing.isPending}
        disabled={report.transferId !== null}
        className="max-sm:w-full"
      >
        {t('handover.submit')}
      </Button>
    </form>
  );
}
