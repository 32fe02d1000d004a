import { classes } from '@reunion/ui';
import { Delete, Phone, PhoneOff } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Session } from './use-session.ts';

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '*', '0', '#'];
const KEY =
  'flex min-h-11 items-center justify-center gap-1.5 rounded-xl font-semibold text-white hover:brightness-125 focus-visible:outline-sun disabled:opacity-50';

export function Handset({ session, phone }: { session: Session; phone: string }): ReactNode {
  const { t } = useTranslation('ussd');
  const { screen, waitsForAnswer, busy } = session;
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // On a touch screen, the device's own keyboard would cover the drawn one.
    if (waitsForAnswer && matchMedia('(pointer: fine)').matches) field.current?.focus();
  }, [waitsForAnswer, screen]);

  return (
    <form
      aria-label={t('handset.name')}
      className="mx-auto w-full max-w-80 space-y-3 rounded-[2.25rem] bg-ink px-4 pt-4 pb-6 shadow-xl"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) return;
        if (waitsForAnswer) session.answer(typed, () => setTyped(''));
        else session.dial(phone);
      }}
    >
      <div className="mx-auto h-1.5 w-14 rounded-full bg-muted" />
      <div className="flex min-h-64 flex-col gap-2 rounded-xl bg-success-soft p-3 font-mono text-sm leading-snug text-ink">
        <output
          aria-label={t('handset.screen')}
          aria-busy={busy}
          className={classes(
            'block wrap-anywhere whitespace-pre-line',
            screen === undefined ? 'm-auto text-center' : 'grow',
            busy && 'text-muted',
          )}
        >
          {screen ?? t('handset.idle')}
        </output>
        {waitsForAnswer && (
          <input
            ref={field}
            aria-label={t('handset.answer')}
            placeholder={t('handset.answer')}
            autoComplete="off"
            maxLength={160}
            className="min-h-10 w-full rounded-md border border-edge bg-white px-2 text-base"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </div>

      <div className="grid grid-cols-3 gap-2">
        <button type="submit" className={classes(KEY, 'bg-success text-sm')}>
          <Phone className="size-4 shrink-0" />
          {t(waitsForAnswer ? 'handset.send' : 'handset.dial')}
        </button>
        <button
          type="button"
          aria-label={t('handset.erase')}
          disabled={!waitsForAnswer}
          className={classes(KEY, 'bg-muted')}
          onClick={() => setTyped(typed.slice(0, -1))}
        >
          <Delete className="size-5" />
        </button>
        <button
          type="button"
          className={classes(KEY, 'bg-danger text-sm')}
          onClick={() => {
            session.hangUp();
            setTyped('');
          }}
        >
          <PhoneOff className="size-4 shrink-0" />
          {t('handset.end')}
        </button>
        {KEYS.map((key) => (
          <button
            key={key}
            type="button"
            disabled={!waitsForAnswer}
            className={classes(KEY, 'bg-muted text-lg')}
            onClick={() => setTyped(typed + key)}
          >
            {key}
          </button>
        ))}
      </div>
    </form>
  );
}
