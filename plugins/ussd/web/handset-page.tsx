import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, ErrorNotice, PageHeader, TextField } from '@reunion/ui';
import { PhoneOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Handset } from './handset.tsx';
import { useSession } from './use-session.ts';

const IDEAS = ['report', 'publish', 'claim', 'state'] as const;

export default function HandsetPage(): ReactNode {
  const { t } = useTranslation('ussd');
  const [phone, setPhone] = useState('0788 000 001');
  const session = useSession();

  if (!usePortal().demo) {
    return (
      <div className="my-8">
        <EmptyState as="h1" icon={PhoneOff} title={t('onlyInDemo')}>
          <ButtonLink to="/">{t('home')}</ButtonLink>
        </EmptyState>
      </div>
    );
  }
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <div className="mb-12 grid max-w-4xl items-start gap-8 md:grid-cols-[20rem_1fr] md:gap-12">
        <div className="space-y-4">
          <Handset session={session} phone={phone} />
          <ErrorNotice error={session.error} />
        </div>
        <div className="space-y-6">
          <TextField
            name="phone"
            type="tel"
            label={t('phone')}
            hint={t('phoneHint')}
            autoComplete="off"
            maxLength={40}
            value={phone}
            onChange={({ target }) => {
              setPhone(target.value);
              session.hangUp();
            }}
          />
          <section className="card p-4 sm:p-5">
            <h2 className="text-xl heading">{t('ideas.title')}</h2>
            <ol className="mt-3 list-decimal space-y-2 pl-5">
              {IDEAS.map((idea) => (
                <li key={idea}>{t(`ideas.${idea}`)}</li>
              ))}
            </ol>
          </section>
        </div>
      </div>
    </>
  );
}
