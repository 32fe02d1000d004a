import { useViewer } from '@reunion/plugin-sdk/web';
import { useQueryClient } from '@tanstack/react-query';
import { keepTipLink } from '../drafts/tip-links.ts';
import { MY_CONVERSATIONS } from './queries.ts';

/** To call where the answer arrives, so that a tip is kept even if its dialog was closed by then. */
export function useKeepTip(reportId: string): (tip: { id: string; accessKey: string }) => void {
  const { user } = useViewer();
  const queryClient = useQueryClient();
  return ({ id, accessKey }) => {
    if (!user) keepTipLink({ id, accessKey, reportId, sentAt: new Date().toISOString() });
    void queryClient.invalidateQueries({ queryKey: MY_CONVERSATIONS });
  };
}
