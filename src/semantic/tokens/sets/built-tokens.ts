import { toCssText } from "../../../syntax/tokens/values.ts";
import { type Analysis, query } from "../../analysis.ts";
import type { Token } from "../token.ts";
import { isDesignMd, type TokenBuild } from "./builds.ts";
import type { Documents } from "./documents.ts";
import { kebabCase, namingOf } from "./naming.ts";
import type { DocumentToken } from "./token-set.ts";

/** The tokens of a build's default theme, and of each other theme those that it gives another value. */
export const tokensOfBuild = query((analysis: Analysis, build: TokenBuild): readonly Token[] => {
  const naming = namingOf(analysis, build);
  const defaults = build.variants.find(({ theme }) => theme.isDefault)?.documents;
  return build.variants.flatMap(({ theme, documents }) =>
    documents.tokens
      // A DESIGN.md component only uses tokens.
      .filter(({ file, node }) => !isDesignMd(file) || node.path[0] !== "components")
      .filter((token) => theme.isDefault || !defaults || differs(token, documents, defaults))
      .map((document): Token => {
        const { file, node, name } = document;
        const { value, type, targets } = documents.resolve(document);
        const text = toCssText(value);
        return {
          name,
          variable: naming.variableOf(name),
          step: undefined,
          file,
          anchor: name,
          theme: theme.isDefault ? "" : theme.name,
          value: text,
          type: type && kebabCase([type]),
          alias: targets.length > 0 || (text?.includes("var(") ?? false),
          local: false,
          deprecated: node.deprecated,
          document,
          start: node.start,
          end: node.end,
        };
      }),
  );
});

function differs(token: DocumentToken, documents: Documents, defaults: Documents): boolean {
  const isSame = (own: DocumentToken): boolean => {
    const other = defaults.find(own.name);
    const text = toCssText(documents.resolve(own).value);
    if (!other || text !== toCssText(defaults.resolve(other).value)) return false;
    return text !== undefined || own.node === other.node;
  };
  if (!defaults.get(token.name) || !isSame(token)) return true;
  // A composite has no text to compare, and changes with its parts.
  const { value, targets } = documents.resolve(token);
  return toCssText(value) === undefined && !targets.every(isSame);
}
