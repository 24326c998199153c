import { tuneEngine } from "../workspace/cache/engine.ts";
import { runAction } from "./run.ts";

tuneEngine();
runAction().then((exit) => {
  process.exitCode = exit;
});
