import { arrive, open } from "../../../browser/arrival.ts";
import { PageFailure } from "../../../browser/failure.ts";
import { type OpenSite, withSite } from "../../../browser/render.ts";
import { sessionOf } from "../../../browser/session.ts";
import type { Tab } from "../../../browser/tab.ts";
import { type PageAddress, readFrom, type Target } from "../../../browser/targets.ts";
import type { Picture, View } from "../../../model/capture.ts";
import { digest } from "../../../model/fingerprint.ts";
import { code } from "../../../model/message.ts";
import { folderOf } from "../../../tree/paths.ts";
import { readFile } from "../../../tree/tree.ts";
import type { PageJob } from "../../hooks.ts";
import { faceKey, faceOf } from "../compare/typography.ts";
import type { Frame } from "../frames/designs.ts";
import { addFonts, fitFrame, type WebFont } from "./in-page.ts";
import { type Measured, measureScreen, photographScreen } from "./screens.ts";

/** A page, and the site that serves it. */
export interface Located {
  readonly target: Target;
  readonly page: PageAddress;
}

/** A frame as the browser laid it out. */
export interface LaidOut extends Measured {
  readonly frame: Frame;
  /** The view that its page is measured in. */
  readonly view: View;
  readonly lacking: readonly string[];
  photograph(): Promise<Picture>;
}

const LARGEST_VIEW = 8000;
const PICTURE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;

/** The servers and tabs of one side's walks. Pages of one site share a server, and so a tab. */
export class Studio {
  readonly #job: PageJob;
  readonly #sites = new Map<string, Promise<OpenSite>>();
  readonly #closers: (() => Promise<void>)[] = [];
  readonly #generated = new Map<string, Uint8Array>();
  readonly #frames: Target;
  readonly #laidOut = new Map<string, Promise<LaidOut>>();

  constructor(job: PageJob) {
    this.#job = job;
    const find = async (path: string): Promise<{ path: string; bytes: Uint8Array } | undefined> => {
      const bytes =
        this.#generated.get(path) ?? (PICTURE.test(path) ? await readFile(job.shelf.tree, path) : undefined);
      return bytes && { path, bytes };
    };
    this.#frames = { name: "\0frames", kind: "build", pages: [], files: { find } };
  }

  #siteOf({ target, page }: Located): Promise<OpenSite> {
    const isLone = target.kind === "tree" && target.name === page.path;
    const key = isLone ? `\0${folderOf(target.name)}` : target.name;
    const site =
      this.#sites.get(key) ??
      new Promise<OpenSite>((resolve, reject) => {
        const served = withSite(target, this.#job.settings.allow, (opened) => {
          resolve(opened);
          return new Promise<void>((close) => {
            this.#closers.push(() => {
              close();
              return served;
            });
          });
        }).catch(reject);
      });
    this.#sites.set(key, site);
    return site;
  }

  /** Does the work in a tab that shows the page as the config says to open it, with its transitions stopped. */
  async visit<T>(located: Located, view: View, work: (tab: Tab, site: OpenSite) => Promise<T>): Promise<T> {
    const [{ page, target }, site] = [located, await this.#siteOf(located)];
    return this.#job.browser.withTab(site.origins, async (tab) => {
      const { isStory, scenario = { page: "" } } = page;
      const venue = {
        origin: site.origins[0] ?? "",
        isServed: target.kind !== "url",
        read: (path: string) => readFrom(this.#job.shelf, path),
      };
      const way = {
        url: site.urlOf(page),
        isStory,
        steps: scenario.steps,
        session: await sessionOf(scenario, undefined, venue),
      };
      // `arrive` masks secrets and takes steps, but it also fails a blank page, whose lack of components is a finding.
      await (way.steps?.length || way.session.secrets.length ? arrive : open)(tab, way, view);
      await tab.still();
      return work(tab, site);
    });
  }

  #locate({ source }: Frame): Located {
    if ("target" in source) return { target: source.target, page: source.target.pages[0] as PageAddress };
    const path = `${digest(source.html, 24)}.html`;
    this.#generated.set(path, new TextEncoder().encode(source.html));
    return { target: this.#frames, page: { name: path, url: `/${path}`, path, isStory: false } };
  }

  /** `fonts` are the page's own, which a drawn frame names and does not hold. */
  layOut(frame: Frame, usual: View, ignore: readonly string[], fonts: readonly WebFont[] = []): Promise<LaidOut> {
    const located = this.#locate(frame);
    const key = digest(JSON.stringify([located.page.name, frame.root, usual, ignore, fonts]), 24);
    const show = <T>(work: (tab: Tab, view: View) => Promise<T>): Promise<T> =>
      this.visit(located, usual, async (tab) => {
        if (fonts.length > 0) await tab.run(addFonts, fonts);
        const size = frame.root === undefined ? usual : await tab.run(fitFrame, frame.root);
        if (!size) throw new PageFailure(`nothing in it matches ${code(frame.root ?? "")}`);
        const side = (length: number): number => Math.min(LARGEST_VIEW, Math.max(1, Math.round(length)));
        return work(tab, { ...usual, width: side(size.width), height: side(size.height) });
      }).catch((error: unknown) => {
        if (error instanceof PageFailure) error.message = `its design ${code(frame.name)} failed: ${error.message}`;
        throw error;
      });
    const laidOut =
      this.#laidOut.get(key) ??
      show(async (tab, view): Promise<LaidOut> => {
        const measured = await measureScreen(tab, usual, { root: frame.root, ignore }, "html" in frame.source);
        let picture: Promise<Picture> | undefined;
        const photograph = (): Promise<Picture> =>
          (picture ??= show((again) => photographScreen(again, usual, measured)));
        return { ...measured, frame, view, lacking: tab.traffic.lacking(), photograph };
      });
    this.#laidOut.set(key, laidOut);
    return laidOut;
  }

  async close(): Promise<void> {
    await this.#job.browser.release();
    await Promise.all(this.#closers.map((close) => close()));
  }
}

/** The page's fonts that a frame uses, under the names that it uses. */
export function fontsFor({ inventory, frame }: LaidOut, fonts: readonly WebFont[]): WebFont[] {
  if (!("html" in frame.source)) return [];
  const faces = new Set(inventory.rows.filter(({ words }) => words).map(faceOf));
  return [...faces].flatMap((face) =>
    fonts.filter(({ family }) => faceKey(family) === faceKey(face)).map((font) => ({ ...font, family: face })),
  );
}
