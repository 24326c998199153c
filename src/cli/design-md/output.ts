import { chmodSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import { print } from "../streams.ts";

/** Writes a file, or standard output for `-`. One that exists is replaced only when asked, and then all at once. */
export function save(path: string, content: string | Uint8Array, force: boolean): void {
  if (path === "-") {
    print(content);
    return;
  }
  const present =
    existsSync(dirname(path)) && statSync(dirname(path)).isDirectory()
      ? lstatSync(path, { throwIfNoEntry: false })
      : undefined;
  if (present && !present.isFile()) throw new RunError(`${code(path)} is a folder or a link, and is not written to`);
  if (present && !force)
    throw new RunError(
      `${code(path)} already exists; pass ${code("--force")} to replace it, or name another file with ${code("--output")}`,
    );
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(present ? temporary : path, content, { flag: "wx" });
    if (!present) return;
    chmodSync(temporary, present.mode);
    renameSync(temporary, path);
  } catch (error) {
    if (present) rmSync(temporary, { force: true });
    throw new RunError(`${code(path)} could not be written: ${messageOf(error)}`);
  }
}
