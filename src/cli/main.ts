#!/usr/bin/env node
import { runCommandLine } from "./commands.ts";

runCommandLine(process.argv.slice(2)).then((exit) => {
  process.exitCode = exit;
});
