/** A failure whose message is written for the user. It ends the run with exit code 2. */
export class RunError extends Error {
  override readonly name: string = "RunError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
