/** What an endpoint can ask for. Removals and test messages go to every endpoint. */
export const EVENTS = [
  'report.created',
  'report.updated',
  'report.resolved',
  'report.restored',
] as const;
