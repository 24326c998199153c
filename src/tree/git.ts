import { spawn, spawnSync } from "node:child_process";
import { RunError } from "../model/errors.ts";
import { oneLine } from "../model/message.ts";

export interface GitResult {
  readonly status: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** Many commands may reach for the network, and none may hold a job for ever. */
const DEADLINE_MINUTES = 10;

/** Runs git in one repository, never through a shell, and keeps its warnings apart from its data. */
export class Git {
  readonly directory: string;
  readonly #environment: Readonly<Record<string, string>>;

  constructor(directory: string, environment: Readonly<Record<string, string>> = {}) {
    this.directory = directory;
    this.#environment = environment;
  }

  /** The same settings, for the submodule at this path. */
  within(path: string): Git {
    const directory = `${this.directory}/${path}`;
    return new Git(directory, { ...this.#environment, GIT_DIR: `${directory}/.git`, GIT_WORK_TREE: directory });
  }

  /** A failure is a result here: status -1 means that git could not be started, or was stopped. */
  attempt(args: readonly string[], input: string | Uint8Array = ""): Promise<GitResult> {
    return new Promise((resolve) => {
      const child = spawn("git", args, this.#options());
      const [out, err]: [Buffer[], Buffer[]] = [[], []];
      const deadline = setTimeout(() => {
        child.kill();
        // A helper of git's may outlive it and keep the pipes open.
        for (const stream of [child.stdout, child.stderr]) stream.destroy();
        end(-1, `git gave no answer in ${DEADLINE_MINUTES} minutes`);
      }, DEADLINE_MINUTES * 60_000);
      const end = (status: number, stderr: string): void => {
        clearTimeout(deadline);
        resolve({ status, stdout: Buffer.concat(out), stderr });
      };
      child.stdout.on("data", (chunk: Buffer) => out.push(chunk));
      child.stderr.on("data", (chunk: Buffer) => err.push(chunk));
      child.on("error", (error) => end(-1, error.message));
      child.on("close", (status) => end(status ?? -1, Buffer.concat(err).toString().trim()));
      // A git that exits early closes the pipe; its status says why.
      child.stdin.on("error", () => undefined).end(input);
    });
  }

  async run(args: readonly string[], input = ""): Promise<Buffer> {
    const { status, stdout, stderr } = await this.attempt(args, input);
    if (status !== 0) throw new RunError(`git ${args[0]} failed: ${oneLine(stderr)}`);
    return stdout;
  }

  /** For a caller that cannot wait. Undefined when the command fails. */
  runNow(args: readonly string[], mostBytes: number): Buffer | undefined {
    const limits = { maxBuffer: mostBytes, timeout: DEADLINE_MINUTES * 60_000 };
    const { status, stdout } = spawnSync("git", args, { ...this.#options(), ...limits });
    return status === 0 ? stdout : undefined;
  }

  /** The lines of output; none when the command fails. */
  async lines(args: readonly string[], input = ""): Promise<string[]> {
    const { status, stdout } = await this.attempt(args, input);
    return status === 0 ? stdout.toString().split("\n").slice(0, -1) : [];
  }

  async line(args: readonly string[]): Promise<string | undefined> {
    return (await this.lines(args))[0];
  }

  /** The records of a `-z` listing. */
  async list(args: readonly string[]): Promise<string[]> {
    return (await this.run(args)).toString().split("\0").slice(0, -1);
  }

  commitOf(ref: string): Promise<string | undefined> {
    return this.line(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }

  async isShallow(): Promise<boolean> {
    return (await this.line(["rev-parse", "--is-shallow-repository"])) === "true";
  }

  #options(): { cwd: string; env: NodeJS.ProcessEnv } {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...this.#environment };
    return { cwd: this.directory, env };
  }
}

export function kindOfMode(mode: string): "file" | "symlink" | "submodule" {
  return mode === "120000" ? "symlink" : mode === "160000" ? "submodule" : "file";
}
