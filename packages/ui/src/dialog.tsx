import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';

const STACKED = 'mt-6 flex flex-col gap-3 sm:flex-row sm:justify-end';
const PINNED =
  'sticky -bottom-6 -mx-6 mt-2 -mb-6 flex justify-end gap-2 border-t border-line bg-white p-3';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
  /** Defaults to a Close button. */
  actions?: ReactNode;
  /** Keeps the actions in sight, on one line, under content that is long enough to scroll. */
  pinned?: boolean;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children, actions, pinned }: DialogProps): ReactNode {
  const { t } = useTranslation('ui');
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closing it before it leaves the page makes the browser hand the focus back to its opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      // React also hands up the event of a dialog or a file chooser inside this one.
      onCancel={({ target }) => target === ref.current && onClose()}
      className="m-auto w-[calc(100%-2rem)] max-w-md scroll-pb-24 rounded-2xl bg-white p-6 text-ink shadow-raised backdrop:bg-[rgb(33_31_28/0.55)]"
    >
      <h2 id={titleId} className="text-2xl heading">
        {title}
      </h2>
      <div className="mt-3 space-y-4">{children}</div>
      <div className={pinned ? PINNED : STACKED}>
        {actions ?? <Button onClick={onClose}>{t('close')}</Button>}
      </div>
    </dialog>
  );
}
