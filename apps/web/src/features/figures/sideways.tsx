import { MoveHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

/** Scrolls a table that is too wide, and says so, since a phone draws no scroll bar. */
export function Sideways({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('figures');
  const ref = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);

  useEffect(() => {
    const frame = ref.current;
    if (!frame) return undefined;
    const observer = new ResizeObserver(() => setOverflows(frame.scrollWidth > frame.clientWidth));
    for (const element of [frame, ...frame.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div className="space-y-1.5">
      {overflows && (
        <p className="flex items-center gap-1.5 text-sm text-muted print:hidden">
          <MoveHorizontal className="size-4 shrink-0" />
          {t('sideways')}
        </p>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard needs it to scroll. */}
      <div ref={ref} tabIndex={0} className="overflow-x-auto card rounded-xl">
        {children}
      </div>
    </div>
  );
}
