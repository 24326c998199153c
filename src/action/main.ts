import { tuneEngine } from "../project/reading/engine.ts";
import { runAction } from "./run.ts";

tuneEngine();
runAction().then((exit) => {
  process.exitCode = exit;
});
