import type { UserView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Button, FormSection, Notice } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NewContactDialog } from './new-contact-dialog.tsx';
import { RemovePhoneDialog } from './remove-phone-dialog.tsx';

interface RowProps {
  label: string;
  value: string;
  hint: string | false;
  children: ReactNode;
}

function Row({ label, value, hint, children }: RowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-3 py-3 first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1 basis-56">
        <h3 className="font-semibold">{label}</h3>
        {value && <p className="wrap-anywhere">{value}</p>}
        {hint && <p className="text-sm text-muted">{hint}</p>}
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">{children}</div>
    </li>
  );
}

/** The number and the address of an account, which has one or both. */
export function ContactsSection({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation(['account-contacts', 'accounts']);
  const { sendsTexts } = usePortal();
  const [open, setOpen] = useState<'phone' | 'email' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const { phone, email, role } = user;
  if (!sendsTexts && !phone) return null;

  return (
    <FormSection title={t('title')}>
      {!sendsTexts && !email && <Notice tone="warning">{t('noWayBack')}</Notice>}
      <ul className="divide-y divide-line">
        <Row
          label={t('accounts:account.phone')}
          value={phone}
          hint={sendsTexts && t(role === 'user' ? 'phone.hint' : 'phone.hintForStaff')}
        >
          {sendsTexts && (
            <Button variant="secondary" size="small" onClick={() => setOpen('phone')}>
              {t(phone ? 'phone.change' : 'phone.add')}
            </Button>
          )}
          {phone && email && (
            <Button variant="quiet" size="small" onClick={() => setOpen('remove')}>
              {t('remove.action')}
            </Button>
          )}
        </Row>
        <Row label={t('accounts:account.email')} value={email} hint={!email && t('email.hint')}>
          {!email && (
            <Button variant="secondary" size="small" onClick={() => setOpen('email')}>
              {t('email.add')}
            </Button>
          )}
        </Row>
      </ul>
      {open === 'remove' ? (
        <RemovePhoneDialog phone={phone} onClose={close} />
      ) : (
        open && <NewContactDialog kind={open} user={user} onClose={close} />
      )}
    </FormSection>
  );
}
