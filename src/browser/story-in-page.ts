/// <reference lib="dom" />

interface Ended {
  readonly fault: string;
  readonly hasPlayed: boolean;
  /** As JSON. */
  readonly parameters: string;
}

interface Preview {
  readonly currentRender?: {
    readonly phase?: string;
    readonly story?: { readonly playFunction?: unknown; readonly parameters?: Record<string, unknown> };
  };
  readonly channel?: { last?(event: string): readonly { message?: string; description?: string }[] | undefined };
}

/** Runs among the page's own scripts, and is sent as text. Undefined while the story is still on its way. */
export function storyProgress(): Ended | undefined {
  const preview = Reflect.get(window, "__STORYBOOK_PREVIEW__") as Preview | undefined;
  const { phase = "", story } = preview?.currentRender ?? {};
  const { designCheck, chromatic, a11y } = story?.parameters ?? {};
  const ended = (fault: string): Ended => ({
    fault,
    hasPlayed: story?.playFunction !== undefined,
    parameters: JSON.stringify({ designCheck, chromatic, a11y }),
  });
  const { classList } = document.body;
  const [thrown] = preview?.channel?.last?.("playFunctionThrewException") ?? [];
  if (thrown) return ended(thrown.message || "its play function threw");
  if (classList.contains("sb-show-errordisplay"))
    return ended(document.getElementById("error-message")?.textContent || "it threw an error");
  if (classList.contains("sb-show-nopreview")) return ended("the Storybook has no such story");
  if (phase === "errored") return ended("it threw an error");
  if (preview) return /^(completed|afterEach|finished)$/.test(phase) ? ended("") : undefined;
  const isShown = classList.contains("sb-show-main") || document.querySelector("#storybook-root > *, #root > *");
  return isShown && !classList.contains("sb-show-preparing-story") ? ended("") : undefined;
}
