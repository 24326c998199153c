import { RunError } from "../../model/errors.ts";
import { oneLine, plural } from "../../model/message.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import { readEach, type Tree } from "../../tree/tree.ts";
import { isTame } from "../../workspace/globs.ts";
import type { AttributeRule } from "../../workspace/roles.ts";

const MOST_RULES = 100_000;
const LINE = /^\s*(?:"([^"]+)"|([^\s#]\S*))\s+(.*)$/;
const WHOLE_LANGUAGE = /^(\*\*\/)?\*\.\w+$/;
const ATTRIBUTE = /(?:^|\s)([-!]?)linguist-(generated|vendored)(?:=(\S+))?/g;

/** What the tree's `.gitattributes` files mark as generated or vendored. A later rule wins, as in git. */
export async function attributeRules(tree: Tree): Promise<AttributeRule[]> {
  const entries = [...tree.entries.values()].filter(
    ({ path, kind }) => kind === "file" && nameOf(path) === ".gitattributes",
  );
  const rules: AttributeRule[] = [];
  entries.sort((a, b) => a.path.length - b.path.length);
  await readEach(tree, entries, ({ path }, bytes) => {
    const folder = folderOf(path).replace(/[()[\]{}*?!+@]/g, "\\$&");
    const isOfProject = folder === "" || tree.entries.has(`${folderOf(path)}/package.json`);
    for (const line of decode(bytes).split(/\r?\n/)) {
      const [, quoted, bare, attributes = ""] = LINE.exec(line.slice(0, 2000)) ?? [];
      const pattern = quoted ?? bare ?? "";
      const glob = `${folder && `${folder}/`}${pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
      // Git takes such a pattern, so it is no error, and the files that it names are judged as any other.
      if (!isTame(glob)) continue;
      for (const [, sign, role, value] of attributes.matchAll(ATTRIBUTE)) {
        const set = sign === "" && value !== "false";
        // A project that calls a whole language vendored only wants it out of GitHub's count of languages.
        if (set && role === "vendored" && isOfProject && WHOLE_LANGUAGE.test(pattern)) continue;
        rules.push({ glob, role: role === "vendored" ? "vendored" : "generated", set });
      }
      if (rules.length > MOST_RULES)
        throw new RunError(`${oneLine(path)}: the tree has more than ${plural(MOST_RULES, "linguist attribute")}`);
    }
  });
  return rules;
}
