import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

interface ErrorSummaryProps {
  errors: { fieldId: string; text: string }[];
}

/** Lists a form's errors as links to their fields. It takes the focus when it appears. */
export function ErrorSummary({ errors }: ErrorSummaryProps): ReactNode {
  const { t } = useTranslation('ui');
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus(), []);

  return (
    <div
      ref={ref}
      role="alert"
      tabIndex={-1}
      className="rounded-2xl border-3 border-danger bg-white p-5"
    >
      <h2 className="text-xl heading">{t('errorSummary')}</h2>
      <ul className="mt-2">
        {errors.map(({ fieldId, text }) => (
          <li key={fieldId}>
            <a
              href={`#${fieldId}`}
              className="inline-block py-2 font-semibold text-danger underline underline-offset-3"
              onClick={(event) => {
                event.preventDefault();
                const field = document.getElementById(fieldId);
                field?.scrollIntoView({ block: 'center' });
                field?.focus({ preventScroll: true });
              }}
            >
              {text}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
