import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { projectPath } from "./checking.ts";

export function launchChromium() {
  return puppeteer.launch({
    executablePath: execFileSync("sh", [projectPath("scripts/find-browser.sh")], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}
