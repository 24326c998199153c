import { runAction } from "./run.ts";

runAction().then((exit) => {
  process.exitCode = exit;
});
