import { z } from '@reunion/contracts/zod';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

const lastIntakeSchema = z.object({
  report: z.object({
    id: z.string(),
    reference: z.string(),
    category: z.string(),
    place: z.array(z.string()),
    officeId: z.string().nullable().optional(),
    keptAt: z.string().nullable(),
  }),
  /** The clerk has gone on from its label to the next item. */
  done: z.boolean(),
  /** All that was logged in this sitting, for labels that are printed together. */
  loggedIds: z.array(z.string()).default([]),
});
type LastIntake = z.output<typeof lastIntakeSchema>;

/** It is kept with the page's place in the history, so Back and a reload find the shelf again. */
export function useLastIntake(): [LastIntake | undefined, (last: LastIntake) => void] {
  const navigate = useNavigate();
  const { state } = useLocation();
  // Also held here, since a navigation takes a moment, in which a sent form would stay open.
  const [last, setLast] = useState(() => lastIntakeSchema.safeParse(state).data);
  return [
    last,
    (given) => {
      // Parsing leaves out the rest of the report, which the history has no need of.
      const next = lastIntakeSchema.parse(given);
      setLast(next);
      void navigate('.', { replace: true, state: next });
    },
  ];
}
