import { setFlagsFromString } from "node:v8";

/** The newest Node that is known to have the flag. Another would complain of it on stderr. */
const NEWEST_TRIED = 24;

/**
 * A run is over in seconds, too soon to repay the optimiser for inlining as much as it would in a server.
 * Compiled code is cached for one set of flags, so this comes before any is loaded.
 */
export function tuneEngine(): void {
  if (Number.parseInt(process.versions.node, 10) <= NEWEST_TRIED)
    setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
