import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Analysis } from "../../analysis.ts";
import { importedBy } from "../../graph/imports.ts";
import type { Evaluator } from "../../scripts/evaluate.ts";
import { memberOf, objectOf, type ScriptValue, UNDEFINED, UNKNOWN, unknownFrom } from "../../scripts/values.ts";
import type { Token } from "../../tokens/token.ts";
import { libraryNamed } from "../libraries.ts";
import type { Directive } from "../sheets.ts";
import { plainConfig } from "./config.ts";
import { configEvaluator, type Exported } from "./modules.ts";
import { isFirstParty, plainPlugin } from "./plugins.ts";
import type { Reading } from "./reading.ts";
import { plainTheme } from "./theme.ts";
import { tokensOfConfig } from "./tokens.ts";

/** Reads the configs and plugins of one setup. */
export class Configs {
  readonly tokens: Token[] = [];
  readonly #analysis: Analysis;
  readonly #evaluator: Evaluator;
  readonly #reading: Reading;

  constructor(analysis: Analysis, exported: Exported, reading: Reading) {
    this.#analysis = analysis;
    this.#evaluator = configEvaluator(analysis, exported);
    this.#reading = reading;
  }

  configIn(file: SourceFile): object {
    const value = this.#exportedBy(file);
    return this.#config(value === UNKNOWN ? { ...value, at: { file, start: 0, end: 0 } } : value);
  }

  /** The colours of a config for UnoCSS or Windi CSS, as a config that adds them to Tailwind's. */
  colorsIn(file: SourceFile): object {
    const theme = memberOf(this.#evaluator.defaultExportOf(file), "theme");
    const layers = [theme, memberOf(theme, "extend")].map((each) => {
      const colors = objectOf([["colors", memberOf(each, "colors")]]);
      return { theme: { extend: plainTheme(colors, this.#reading) } };
    });
    return { darkMode: "class", presets: layers };
  }

  /** What `@config` or `@plugin` loads. Undefined for a plugin that adds nothing that is known. */
  moduleOf({ file, name, specifier = "" }: Directive): unknown {
    const isKnown = isFirstParty(specifier) || libraryNamed(specifier);
    const target = isKnown ? undefined : importedBy(this.#analysis, file, { specifier, kind: "script" });
    const exported = target?.state === "found" ? this.#exportedBy(target.value) : UNKNOWN;
    const value = exported === UNKNOWN ? unknownFrom(specifier) : exported;
    return name === "config" ? this.#config(value) : plainPlugin(value, this.#reading);
  }

  /** With no default export, Tailwind takes the module's named exports for the config. */
  #exportedBy(file: SourceFile): ScriptValue {
    const value = this.#evaluator.defaultExportOf(file);
    return value === UNDEFINED ? this.#evaluator.exportsOf(file) : value;
  }

  #config(value: ScriptValue): object {
    for (const token of tokensOfConfig(value)) this.tokens.push(token);
    return plainConfig(value, this.#reading);
  }
}
