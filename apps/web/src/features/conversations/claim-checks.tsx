import type { ClaimCheck, ConversationView } from '@reunion/contracts';
import { Check, CircleAlert, type LucideIcon, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { WithCategories } from '../reports/with-categories.tsx';

const MARKS: Record<ClaimCheck['result'], { Icon: LucideIcon; colour: string }> = {
  same: { Icon: Check, colour: 'text-success' },
  partly: { Icon: CircleAlert, colour: 'text-warning' },
  different: { Icon: CircleAlert, colour: 'text-danger' },
  absent: { Icon: Minus, colour: 'text-muted' },
};

function Finding({ check, label }: { check: ClaimCheck; label: string }): ReactNode {
  const { t } = useTranslation('conversations');
  const { key, result } = check;
  const words = check.words.join(', ');
  const sharesWords = key === 'contents' && result === 'partly';
  const { Icon, colour } = MARKS[sharesWords ? 'same' : result];

  function finding(): string {
    if (result === 'absent') return t('checks.absent');
    if (key === 'money') return t(`checks.money.${result}`, { words });
    if (sharesWords) return t('checks.contents', { words });
    return t(result === 'same' ? 'checks.sameNumber' : 'checks.partOfNumber');
  }

  return (
    <li className="flex gap-2">
      <Icon className={`mt-0.5 size-4 shrink-0 ${colour}`} />
      <span className="min-w-0 wrap-anywhere">
        <span className="block font-semibold">{label}</span>
        {finding()}
      </span>
    </li>
  );
}

/** Where a claim names the private details. The server sends it only to whoever decides. */
export function ClaimChecks({ conversation }: { conversation: ConversationView }): ReactNode {
  const { t } = useTranslation('conversations');
  const wording = useCategoryWording();
  const { checks, report } = conversation;
  if (checks.length === 0) return null;

  return (
    <div className="space-y-2 rounded-xl bg-sand p-3 text-sm">
      <p className="text-muted">{t('checks.lead')}</p>
      <WithCategories>
        {(categories) => {
          const { properties = [] } = categories.find(({ key }) => key === report?.category) ?? {};
          return (
            <ul className="space-y-2">
              {checks.map((check) => {
                const property = properties.find(({ key }) => key === check.key);
                const label = wording.label(property ?? { label: 'Amount of money' });
                return <Finding key={check.key} check={check} label={label} />;
              })}
            </ul>
          );
        }}
      </WithCategories>
    </div>
  );
}
