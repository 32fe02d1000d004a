import { IconButton } from '@reunion/ui';
import { Menu, X } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';

/**
 * The menu of narrow screens. As a native modal it keeps the focus and closes on Escape.
 * Newer browsers open it by its `command`, with no script.
 */
export function MobileMenu({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation(['app', 'ui']);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const { key } = useLocation();
  // On leaving a page and not on mounting, since it may have been opened before the script came.
  useEffect(() => {
    const menu = dialog.current;
    return () => menu?.close();
  }, [key]);

  return (
    <>
      <IconButton
        icon={Menu}
        label={t('shell.menu')}
        aria-haspopup="dialog"
        className="-mr-2 lg:hidden"
        {...{ commandfor: id, command: 'show-modal' }}
        onClick={() => dialog.current?.showModal()}
      />
      <dialog
        ref={dialog}
        id={id}
        suppressHydrationWarning
        aria-label={t('shell.menu')}
        closedby="any"
        className="ml-auto h-full max-h-none w-80 max-w-[88%] flex-col gap-3 bg-white p-3 text-ink backdrop:bg-[rgb(33_31_28/0.55)] open:flex"
      >
        <IconButton
          icon={X}
          label={t('ui:close')}
          className="self-end"
          {...{ commandfor: id, command: 'close' }}
          onClick={() => dialog.current?.close()}
        />
        <Suspense>{children}</Suspense>
      </dialog>
    </>
  );
}
