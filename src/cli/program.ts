import { runCommandLine } from "./commands.ts";

// A reader that has seen enough, such as `head`, closes the pipe; that is no failure of the run.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
// Never `process.exit`, which would cut a long report short in a pipe.
runCommandLine(process.argv.slice(2)).then((exit) => {
  process.exitCode = exit;
});
