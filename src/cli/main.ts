#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { runCommandLine } from "./commands.ts";

// A run is over before inlining has paid for itself: without it, Node 20 takes a fifth less time.
setFlagsFromString("--no-turbo-inlining");

runCommandLine(process.argv.slice(2)).then((exit) => {
  process.exitCode = exit;
});
