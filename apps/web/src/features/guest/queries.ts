import { api } from '@reunion/plugin-sdk/web';
import { queryOptions } from '@tanstack/react-query';

export const guestReportQuery = (id: string, linkKey: string) =>
  queryOptions({
    queryKey: ['guest-reports', id, linkKey],
    queryFn: () =>
      api('GET /guest-reports/:id', { params: { id }, headers: { 'access-key': linkKey } }),
  });
