import { createHash } from "node:crypto";
import { diskAt, LARGEST_ON_DISK } from "./disk.ts";
import type { Git } from "./git.ts";

const LONGEST_POINTER = 1024;
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:.*\n)*?oid sha256:([\da-f]{64})\nsize (\d+)\n/;

/**
 * The file that a Git LFS pointer stands for: the checkout's copy if it is that version, or else what `git lfs` gives.
 * Any other content is returned as it is, and so is a pointer whose file cannot be had, which its reader then reports.
 */
export async function withoutPointer(git: Git, path: string, bytes: Uint8Array): Promise<Uint8Array> {
  const [, oid, size] = (bytes.length <= LONGEST_POINTER && POINTER.exec(Buffer.from(bytes).toString())) || [];
  if (!oid || Number(size) > LARGEST_ON_DISK) return bytes;
  const isWanted = (content: Uint8Array): boolean => createHash("sha256").update(content).digest("hex") === oid;
  const checkedOut = diskAt(git.directory).read(path);
  if (checkedOut && isWanted(checkedOut)) return checkedOut;
  const { stdout } = await git.attempt(["lfs", "smudge", "--", path], bytes);
  return isWanted(stdout) ? stdout : bytes;
}
