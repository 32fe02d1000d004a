export interface ThreadSettings {
  directory: string;
  hubUrl: string;
}

export type ThreadMessage =
  | { kind: 'done'; output: unknown }
  | { kind: 'failed'; error: unknown }
  | { kind: 'log'; fields: object; message: string };
