import { packageRequestOf } from "./package-request.ts";

/** Polyfills, markers, runtimes and locale data, which are imported for their effect, and resets that set no custom property. */
const PACKAGES: ReadonlySet<string> = new Set([
  ...["core-js", "regenerator-runtime", "whatwg-fetch", "zone.js", "reflect-metadata", "@babel/polyfill", "vite"],
  ...["server-only", "client-only", "dotenv", "@angular/localize", "@angular/compiler", "dayjs", "moment"],
  ...["react", "react-dom", "jquery", "alpinejs", "htmx.org", "@popperjs/core", "autosize"],
  ...["phoenix_html", "@rails/ujs", "@hotwired/turbo-rails"],
  ...["normalize.css", "modern-normalize", "reset-css", "the-new-css-reset", "modern-css-reset"],
  ...["destyle.css", "ress", "sanitize.css"],
]);
/** They hold `@font-face` rules and nothing else. */
const FONT_SCOPES = ["@fontsource/", "@fontsource-variable/"];
const FONT_HOSTS: ReadonlySet<string> = new Set([
  "fonts.googleapis.com",
  "fonts.bunny.net",
  "fonts.cdnfonts.com",
  "api.fontshare.com",
  "use.typekit.net",
]);

/** Whether a package or a URL is known to define no token and to style no element of the project's. */
export function bringsNoStyles(specifier: string): boolean {
  const [, host] = /^(?:https?:)?\/\/([^/?]+)/i.exec(specifier) ?? [];
  if (host !== undefined) return FONT_HOSTS.has(host.toLowerCase());
  const name = packageRequestOf(specifier.replace(/^(pkg:|~)/, ""))?.name ?? "";
  return PACKAGES.has(name) || FONT_SCOPES.some((scope) => name.startsWith(scope));
}
