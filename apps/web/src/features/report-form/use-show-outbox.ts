import { useLocation, useNavigate } from 'react-router-dom';

/** The outbox is the receipt of a kept report, since it stays true when the network returns. */
export function useShowOutbox(): () => void {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  return () => void navigate('/outbox', { state: { form: pathname + search } });
}
