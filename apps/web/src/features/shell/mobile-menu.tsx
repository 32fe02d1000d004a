import { IconButton } from '@reunion/ui';
import { Menu, X } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';

/** The menu of narrow screens. As a native modal it keeps the focus and closes on Escape. */
export function MobileMenu({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation(['app', 'ui']);
  const dialog = useRef<HTMLDialogElement>(null);
  // Most visits never open it, so the first paint does not pay for its content.
  const [opened, setOpened] = useState(false);
  const { key } = useLocation();
  useEffect(() => dialog.current?.close(), [key]);

  return (
    <>
      <IconButton
        icon={Menu}
        label={t('shell.menu')}
        aria-haspopup="dialog"
        className="-mr-2 lg:hidden"
        onClick={() => {
          setOpened(true);
          dialog.current?.showModal();
        }}
      />
      <dialog
        ref={dialog}
        aria-label={t('shell.menu')}
        closedby="any"
        className="ml-auto h-full max-h-none w-80 max-w-[88%] flex-col gap-3 bg-white p-3 text-ink backdrop:bg-[rgb(33_31_28/0.55)] open:flex"
      >
        <IconButton
          icon={X}
          label={t('ui:close')}
          className="self-end"
          onClick={() => dialog.current?.close()}
        />
        <Suspense>{opened && children}</Suspense>
      </dialog>
    </>
  );
}
