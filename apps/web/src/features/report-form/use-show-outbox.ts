import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';

/**
 * The outbox is the receipt of a kept report, since it stays true when the network returns. On a
 * first visit the worker may not have it yet, so its texts load here, and each page with a form
 * imports its code.
 */
export function useShowOutbox(): () => void {
  useTranslation('offline');
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  return () => void navigate('/outbox', { state: { form: pathname + search } });
}
