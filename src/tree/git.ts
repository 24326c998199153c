import { spawn } from "node:child_process";
import { RunError } from "../model/errors.ts";
import { oneLine } from "../model/message.ts";

export interface GitResult {
  readonly status: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** Runs git in one repository, never through a shell, and keeps its warnings apart from its data. */
export class Git {
  readonly directory: string;
  readonly #environment: Readonly<Record<string, string>>;

  constructor(directory: string, environment: Readonly<Record<string, string>> = {}) {
    this.directory = directory;
    this.#environment = environment;
  }

  /** A failure is a result here: status -1 means that git could not be started. */
  attempt(args: readonly string[], input = ""): Promise<GitResult> {
    return new Promise((resolve) => {
      const env = { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...this.#environment };
      const child = spawn("git", args, { cwd: this.directory, env });
      const [out, err]: [Buffer[], Buffer[]] = [[], []];
      child.stdout.on("data", (chunk: Buffer) => out.push(chunk));
      child.stderr.on("data", (chunk: Buffer) => err.push(chunk));
      child.on("error", (error) => resolve({ status: -1, stdout: Buffer.alloc(0), stderr: error.message }));
      child.on("close", (status) =>
        resolve({ status: status ?? -1, stdout: Buffer.concat(out), stderr: Buffer.concat(err).toString().trim() }),
      );
      // A git that exits early closes the pipe; its status says why.
      child.stdin.on("error", () => undefined).end(input);
    });
  }

  async run(args: readonly string[], input = ""): Promise<Buffer> {
    const { status, stdout, stderr } = await this.attempt(args, input);
    if (status !== 0) throw new RunError(`git ${args[0]} failed: ${oneLine(stderr)}`);
    return stdout;
  }

  /** The first line of output, or undefined when the command fails. */
  async line(args: readonly string[]): Promise<string | undefined> {
    const { status, stdout } = await this.attempt(args);
    return status === 0 ? stdout.toString().split("\n", 1)[0] : undefined;
  }

  /** The records of a `-z` listing. */
  async list(args: readonly string[]): Promise<string[]> {
    return (await this.run(args)).toString().split("\0").slice(0, -1);
  }

  commitOf(ref: string): Promise<string | undefined> {
    return this.line(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }
}

export function kindOfMode(mode: string): "file" | "symlink" | "submodule" {
  return mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
}
