import { type FieldCode, issue, type MessageParams } from '@reunion/contracts';

/** Why a cell cannot be read. It is returned and not thrown, as a file may have a million of them. */
export class Refusal {
  readonly issue: string;

  constructor(code: FieldCode, params?: MessageParams) {
    this.issue = issue(code, params);
  }
}
