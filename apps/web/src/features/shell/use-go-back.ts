import { useNavigate } from 'react-router-dom';

/** Goes back in the history, or to `fallback` when that would leave the site. */
export function useGoBack(fallback: string): () => void {
  const navigate = useNavigate();
  return () => {
    // The router numbers the history entries that it has made.
    const cameFromInside = window.history.state?.idx > 0;
    void (cameFromInside ? navigate(-1) : navigate(fallback, { replace: true }));
  };
}
