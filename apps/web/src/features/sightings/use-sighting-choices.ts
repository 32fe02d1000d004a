import type { SightingState, SightingView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Check, RotateCcw, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../decisions/decision.ts';

const LOOKS = {
  verified: { shortcut: 'v', icon: Check },
  'ruled-out': { shortcut: 'r', icon: X },
  unverified: { icon: RotateCcw },
};

export function useSightingChoices({ id, state: seen, place }: SightingView): Choice[] {
  const { t } = useTranslation('sightings');
  const judge = (state: SightingState, was: SightingState): Promise<unknown> =>
    api('PATCH /sightings/:id', { params: { id }, body: { state, was } });
  const offered: SightingState[] =
    seen === 'unverified' ? ['verified', 'ruled-out'] : ['unverified'];

  return offered.map((state) => ({
    ...LOOKS[state],
    label: t(`mark.${state}`),
    seen: [],
    contested: true,
    run: () => judge(state, seen),
    verdict: { text: t(`marked.${state}`, { place }), undo: () => judge(seen, state) },
  }));
}
