/** What the host knows of a change: its author, and who has approved its head commit. Logins are in lower case. */
export interface Approvals {
  readonly author: string;
  readonly approvers: ReadonlySet<string>;
}

/** Asks the host, which costs a request. `granted` takes every signature as approved. */
export type ApprovalSource = (() => Promise<Approvals | undefined>) | "granted";
