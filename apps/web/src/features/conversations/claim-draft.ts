export function claimDraft(reportId: string): string {
  return `claim:${reportId}`;
}

/** The report's page with the claim's form open, for someone who has just signed in. */
export function claimPath(reportId: string): string {
  return `/reports/${reportId}?claim`;
}
