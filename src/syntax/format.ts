import type { Preprocessor } from "../model/program.ts";
import type { InputKind } from "../model/report.ts";
import { extensionOf, nameOf } from "../tree/paths.ts";
import type { MarkupSyntax } from "./markup/masking.ts";
import type { Dialect } from "./values/scanner.ts";

/** How a file is read, decided from its name alone. */
export type Format =
  | {
      readonly reader: "styles";
      readonly dialect: Dialect;
      readonly scoped: boolean;
      readonly preprocessor?: Preprocessor;
    }
  | { readonly reader: "markup"; readonly syntax: MarkupSyntax }
  | { readonly reader: "script" }
  /** `named` is set when the name says that it holds tokens, so that it is a fault if it does not parse. */
  | { readonly reader: "tokens"; readonly named: boolean; readonly json5?: boolean }
  | { readonly reader: "markdown"; readonly designMd: boolean }
  | { readonly reader: "pen" }
  /** JSON whose text shows it to be an answer of Figma's API. */
  | { readonly reader: "figma" }
  | { readonly reader: "manifest" }
  /** Only skimmed for custom property names. `language` is set when it may hold styles that we cannot read. */
  | { readonly reader: "mentions"; readonly language?: string }
  | { readonly reader: "none" };

const words = (text: string): string[] => text.split(" ").map((word) => `.${word}`);
const each = (extensions: string, format: Format): [string, Format][] =>
  words(extensions).map((extension) => [extension, format]);

const BY_EXTENSION: ReadonlyMap<string, Format> = new Map([
  ...each("css", { reader: "styles", dialect: "css", scoped: false }),
  ...each("scss", { reader: "styles", dialect: "scss", scoped: false, preprocessor: "sass" }),
  ...each("pcss postcss", { reader: "styles", dialect: "scss", scoped: false, preprocessor: "postcss" }),
  ...each("less", { reader: "styles", dialect: "less", scoped: false, preprocessor: "less" }),
  ...each("html htm xhtml", { reader: "markup", syntax: "html" }),
  ...each("erb twig liquid njk jinja jinja2 j2 hbs handlebars mustache ejs eex php phtml gohtml", {
    reader: "markup",
    syntax: "template",
  }),
  ...(["vue", "svelte", "astro", "mdx"] as const).flatMap((syntax) => each(syntax, { reader: "markup", syntax })),
  ...each("js jsx mjs cjs ts tsx mts cts", { reader: "script" }),
  ...each("pen", { reader: "pen" }),
  ...each("sass", { reader: "mentions", language: "indented Sass" }),
  ...each("styl stylus", { reader: "mentions", language: "Stylus" }),
  ...each("sss", { reader: "mentions", language: "SugarSS" }),
  ...each("haml slim pug jade cshtml razor heex jsp marko", { reader: "mentions", language: "this template language" }),
  ...each(
    "rb py go rs java kt cs ex exs elm clj cljs dart swift scala lua coffee svg xml yml yaml toml gotmpl tmpl tpl templ",
    {
      reader: "mentions",
    },
  ),
]);
const NONE: Format = { reader: "none" };
const LOCK_FILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$|\.d\.[cm]?ts$/;

export function formatOf(path: string): Format {
  const name = nameOf(path).toLowerCase();
  const extension = extensionOf(name);
  if (LOCK_FILE.test(name)) return NONE;
  if (name === "package.json") return { reader: "manifest" };
  if (/^\.(json[c5]?|tokens)$/.test(extension)) {
    const named = /(^|[.-])(tokens|resolver)(\.json[c5]?)?$/.test(name);
    return extension === ".json5" ? { reader: "tokens", named, json5: true } : { reader: "tokens", named };
  }
  if (extension === ".md" || extension === ".markdown") return { reader: "markdown", designMd: name === "design.md" };
  if (name.endsWith(".blade.php")) return { reader: "markup", syntax: "blade" };
  const format = BY_EXTENSION.get(extension) ?? NONE;
  if (format.reader === "styles") return /\.module\.\w+$/.test(name) ? { ...format, scoped: true } : format;
  // A template of something else: `theme.css.erb` holds styles, `mail.text.erb` does not.
  const inner =
    format.reader === "markup" && format.syntax === "template" ? extensionOf(name.slice(0, -extension.length)) : "";
  if (BY_EXTENSION.get(inner)?.reader === "styles") return { reader: "mentions", language: "a templated stylesheet" };
  return /^\.(js|json|text|txt|yml|yaml|xml|env)$/.test(inner) ? { reader: "mentions" } : format;
}

const GO_TEMPLATE = /\.(go)?tmpl$/i;
const OTHER_LANGUAGE = /\.(templ|ex|tpl)$/i;
const STYLED_TAG = /<[.a-z][\w.-]{0,80}\s[^<>]{0,400}\b(class|style)=["'{]|<style[\s>]/;

/** A template may be of any text, and only some files of Elixir, templ or Smarty hold markup. Their text tells. */
export function formatByText(path: string, format: Format, text: string): Format {
  const mayBeMarkup = format.reader === "mentions" && (GO_TEMPLATE.test(path) || OTHER_LANGUAGE.test(path));
  if (!mayBeMarkup || !STYLED_TAG.test(text)) return format;
  const isHtml = GO_TEMPLATE.test(path) && /^(\.html?)?$/i.test(extensionOf(nameOf(path).replace(GO_TEMPLATE, "")));
  return isHtml ? { reader: "markup", syntax: "template" } : { reader: "mentions", language: "this template language" };
}

export function inputKindOf(format: Format): InputKind | undefined {
  if (format.reader === "styles" || format.reader === "tokens") return format.reader;
  if (format.reader === "pen" || format.reader === "figma") return "designs";
  return format.reader === "markup" || format.reader === "script" ? "markup" : undefined;
}
