// A scene is all that the user has put on the page. Drafts and links both store one.
export const tabs = ["problems", "output"] as const;
export type Tab = (typeof tabs)[number];

export interface Scene {
  config: string;
  manifest: string;
  resource: number;
  tab: Tab;
}

export type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The editor turns every line end into LF. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Reads stored JSON, which anyone may have written. Only the two texts are required. */
export function readScene(stored: unknown): Scene | undefined {
  if (!isObject(stored)) return undefined;
  const { config = "", manifest = "", resource, tab } = stored;
  if (typeof config !== "string" || typeof manifest !== "string") return undefined;
  return {
    config: withLineFeeds(config),
    manifest: withLineFeeds(manifest),
    resource: typeof resource === "number" && Number.isInteger(resource) && resource > 0 ? resource : 0,
    tab: tabs.find((name) => name === tab) ?? tabs[0],
  };
}
