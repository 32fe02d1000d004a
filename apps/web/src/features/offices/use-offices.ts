import type { OfficeView } from '@reunion/contracts';
import { api, useViewer } from '@reunion/plugin-sdk/web';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { orKept } from '../offline/or-kept.ts';

export const officesQuery = queryOptions({
  queryKey: ['offices'],
  // What an open form already has is newer than what the device keeps.
  queryFn: ({ client, queryKey }) =>
    orKept(
      async () => (await api('GET /offices')).items,
      (kept) => client.getQueryData<OfficeView[]>(queryKey) ?? kept.offices,
    ),
  staleTime: 60_000,
});

/** By name, and for staff with those that are closed. None until they have loaded. */
export function useOffices(): OfficeView[] {
  return useQuery(officesQuery).data ?? [];
}

export function useHomeOffice(): string | undefined {
  return useViewer().user?.officeId ?? undefined;
}

/** Those that a thing can be put at. */
export function useOpenOffices(): OfficeView[] {
  return useOffices().filter(({ closed }) => !closed);
}

export function useOfficeName(): (id: string | null) => string {
  const { t } = useTranslation('offices');
  const offices = useOffices();
  return (id) => (id ? (offices.find((office) => office.id === id)?.name ?? '') : t('none'));
}
