import type { Capture } from "../../../model/capture.ts";
import { unique } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { defineDetector } from "../../detector.ts";
import { type Drawn, renderedTell, type Spot } from "../rendered-page.ts";

const MOST = 3;

export default defineDetector(
  renderedTell({
    name: "script-error",
    summary: "reports the errors that a page throws while it loads",
    *find(nodes: readonly Drawn[], { errors }: Capture): Generator<Spot> {
      const node = nodes.find(({ tag }) => tag === "body")?.index ?? 0;
      for (const error of unique(errors).slice(0, MOST))
        yield {
          node,
          subject: error,
          violation: `the page throws ${code(error)} as it loads`,
          remedy: "mend the script that throws it",
        };
    },
  }),
);
