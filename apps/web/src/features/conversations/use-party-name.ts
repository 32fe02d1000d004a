import type { ConversationView, Side } from '@reunion/contracts';
import { useTranslation } from 'react-i18next';

/** What the viewer calls each side. A typed name never stands alone, as it could be "Staff". */
export function usePartyName(): (conversation: ConversationView, party: Side) => string {
  const { t } = useTranslation('conversations');
  return ({ kind, side, sender, report }, party) => {
    if (party === 'staff') return t('party.staff');
    if (party === side) return t('party.you');
    if (party === 'reporter') {
      return t(report?.direction === 'found' ? 'party.finder' : 'party.reporter');
    }
    // Only staff are given the number.
    const name = sender.name || sender.phone;
    return name ? t(`party.named.${kind}`, { name }) : t(`party.${kind}`);
  };
}
