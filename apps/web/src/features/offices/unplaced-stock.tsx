import { MAX_PAGE_SIZE, NO_OFFICE, type OfficeView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FormSection, ProgressBar, toast } from '@reunion/ui';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeSelect } from './office-select.tsx';

/** Contents follow their bag, and what is on its way is not there. No shelf is sent, so each keeps its own. */
async function placeAll(officeId: string, onPage: (size: number) => void): Promise<void> {
  let cursor = '';
  do {
    const query = { inStock: 'true', office: NO_OFFICE, limit: MAX_PAGE_SIZE };
    const page = await api('GET /reports', { query: { ...query, cursor } });
    const reportIds = page.items
      .filter(({ containerId, transferId }) => !containerId && !transferId)
      .map(({ id }) => id);
    if (reportIds.length > 0) await api('POST /shelvings', { body: { reportIds, officeId } });
    onPage(page.items.length);
    cursor = page.nextCursor ?? '';
  } while (cursor);
}

/** Offers to put at an office what staff kept before there was one. */
export function UnplacedStock({ first }: { first: OfficeView }): ReactNode {
  const { t } = useTranslation('offices');
  const queryClient = useQueryClient();
  const [chosen, choose] = useState<string | null>(null);
  const [done, setDone] = useState(0);
  const placing = useMutation({
    mutationFn: (_total: number) => {
      setDone(0);
      return placeAll(chosen ?? first.id, (size) => setDone((before) => before + size));
    },
    onSuccess: () => toast(t('unplaced.done')),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['reports'] }),
  });
  const { data: unplaced = 0 } = useQuery({
    queryKey: ['reports', 'lists', 'unplaced'],
    queryFn: async () => (await api('GET /stock', { query: { office: NO_OFFICE } })).unplaced,
    staleTime: 0,
  });
  if (unplaced === 0) return null;

  return (
    <FormSection title={t('unplaced.title', { number: unplaced })}>
      <p>{t('unplaced.hint')}</p>
      <div className="grid items-end gap-2 sm:grid-cols-[minmax(0,20rem)_max-content]">
        <OfficeSelect name="unplaced" required value={chosen ?? first.id} onChange={choose} />
        <Button busy={placing.isPending} onClick={() => placing.mutate(unplaced)}>
          {t('unplaced.place')}
        </Button>
      </div>
      {placing.isPending && (
        <ProgressBar label={t('unplaced.busy')} fraction={Math.min(done / placing.variables, 1)} />
      )}
      <ErrorNotice title={t('unplaced.failed')} error={placing.error} />
    </FormSection>
  );
}
