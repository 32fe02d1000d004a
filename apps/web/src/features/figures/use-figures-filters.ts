import { MAX_FIGURE_MONTHS } from '@reunion/contracts';
import { addMonths, todayIn } from '@reunion/contracts/calendar';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useSearchParams } from 'react-router-dom';
import { useOfficeInView } from '../offices/office-filter.tsx';

export interface FiguresFilters {
  from: string;
  to: string;
  office: string | undefined;
  category: string | undefined;
}

/** As many as the server sums up at once, newest first. */
export function useMonths(): string[] {
  const today = todayIn(usePortal().timeZone);
  return Array.from({ length: MAX_FIGURE_MONTHS }, (_, ago) => addMonths(today, -ago));
}

/** From the address. A month that is not on offer counts as not given. */
export function useFiguresFilters(): FiguresFilters {
  const [params] = useSearchParams();
  const months = useMonths();
  const last = Math.max(0, months.indexOf(params.get('to') ?? ''));
  const first = months.indexOf(params.get('from') ?? '', last);
  return {
    from: months[first < 0 ? Math.min(last + 11, months.length - 1) : first] ?? '',
    to: months[last] ?? '',
    office: useOfficeInView(),
    category: params.get('category') || undefined,
  };
}
