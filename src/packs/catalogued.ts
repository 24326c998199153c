import type { Check, Defined, Detector } from "./detector.ts";

type Entry = Omit<Detector, "validate" | "configure">;

/** A detector whose module is not loaded until it has something to examine. */
export function catalogued(entry: Entry, load: () => Defined): Detector {
  return {
    ...entry,
    validate: (options) => load().parse(options),
    configure(options): Check {
      const check = (): Check => load().checkWith({ ...entry.defaults, ...options });
      return {
        missing: (analysis) => check().missing(analysis),
        run: (analysis) => check().run(analysis),
        look: (capture, analysis) => check().look(capture, analysis),
      };
    },
  };
}
