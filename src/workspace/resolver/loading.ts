import type { Import } from "../../model/facts.ts";
import type { SourceFile } from "../workspace.ts";
import type { Resolver } from "./resolver.ts";
import { isStylesheetPath } from "./spellings.ts";

/** An import that binds no name, as that of a stylesheet does not. */
export function isForEffect({ kind, rule }: Import): boolean {
  return kind === "style" || rule === "effect";
}

/** What an import puts in the page. A Tailwind plugin that also ships as a stylesheet writes what that holds. */
export function loadedPathOf(resolver: Resolver, from: SourceFile, each: Import): string | undefined {
  const asSheet = each.rule === "plugin" ? resolver.resolve(from.path, { ...each, rule: "import" }) : undefined;
  const { state, path } =
    asSheet?.state === "found" && isStylesheetPath(asSheet.path ?? "") ? asSheet : resolver.resolve(from.path, each);
  return state === "found" ? path : undefined;
}
