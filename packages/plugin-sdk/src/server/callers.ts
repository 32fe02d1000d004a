import type {
  ConversationState,
  Direction,
  NewReport,
  PickUp,
  ReportStatus,
  ReportView,
} from '@reunion/contracts';

/** Phones are shared and numbers reissued, so this holds nothing that anyone typed into a report. */
export interface OwnReport {
  id: string;
  reference: string;
  direction: Direction;
  occurredOn: string;
  /** `unlisted` is open, but not to the public. `matched` has a confirmed match or an approved claim. */
  state: ReportStatus | 'unlisted' | 'matched' | 'merged' | 'returned';
  /** It has expired or soon will, and `renew` keeps it open. */
  renewable: boolean;
  /** For a loss with a confirmed match: where to collect, or how it was returned. */
  pickUp: PickUp | null;
}

export interface OwnClaim {
  id: string;
  /** Of the report that is claimed. */
  reference: string;
  state: ConversationState;
  /** Only while the claim is approved, and never for a number that was long unused. */
  pickUpCode: string | null;
  /** From the approval on: where to collect, or how it was returned. */
  pickUp: PickUp | null;
}

/**
 * Someone whose number the mobile network has vouched for. They get the web's own rules, with limits
 * that count the number. A refusal is a `Problem`. Nothing here is about a missing or found person.
 */
export interface Caller {
  /** In E.164. */
  phone: string;
  /** False for a number that is short or simple enough to guess, which finds nothing. */
  canLookUp(number: string): boolean;
  /** The open, found documents that bear this number, as a visitor sees them. */
  findDocuments(number: string): Promise<ReportView[]>;
  /** Posts as a guest, so the report waits for review. One key posts once. */
  post(
    report: Omit<NewReport, 'contact'>,
    idempotencyKey: string,
  ): Promise<Pick<ReportView, 'id' | 'reference'>>;
  /** The latest of their documents and items, newest first. */
  reports(): Promise<OwnReport[]>;
  renew(reportId: string): Promise<void>;
  /** Opens an account for the number if it has none. To send the same claim again changes nothing. */
  claim(reportId: string, claim: { proof: string; name?: string }): Promise<void>;
  /** The latest, newest first, and one for each report. */
  claims(): Promise<OwnClaim[]>;
  /** `none` if the portal cannot text this number, and `muted` if some or all news is stopped. */
  texts(): Promise<'all' | 'muted' | 'none'>;
  stopTexts(stopped: boolean): Promise<void>;
}
