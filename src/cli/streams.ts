import { fstatSync, writeSync } from "node:fs";

// Node's own streams are slow to load, so they are used only for a terminal.

const DESCRIPTORS = { stdout: 1, stderr: 2 } as const;
const PAUSE_MS = 1;

export type Stream = keyof typeof DESCRIPTORS;

export function isTerminal(stream: Stream): boolean {
  return fstatSync(DESCRIPTORS[stream]).isCharacterDevice() && process[stream].isTTY === true;
}

/** Tells the user something that is no part of the output. */
export function note(text: string): void {
  print(`design-check: ${text}\n`, "stderr");
}

/** Returns once the reader has it all, so that none of it waits in memory. */
export function print(text: string | Uint8Array, stream: Stream = "stdout"): void {
  if (isTerminal(stream)) {
    process[stream].write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(DESCRIPTORS[stream], bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader that has seen enough, such as `head`, closes the pipe; that is no failure of the run.
      if (code === "EPIPE" || code === "EOF") return;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
