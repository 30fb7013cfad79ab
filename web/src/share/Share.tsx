import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { copy } from "../clipboard";
import { messageOf } from "../errors";
import { PlaceLink } from "../panels/PlaceLink";
import { Popover } from "../panels/Popover";
import type { Store } from "../state/store";
import { asMarkdown } from "./markdown";
import { type Prepared, prepare } from "./prepare";

// Past this, many chats and trackers cut a link.
const longLink = 8000;

type State =
  | { kind: "closed" }
  | { kind: "working" }
  | { kind: "stopped"; link: Prepared }
  | { kind: "made"; link: Prepared; text: string; what: string; copied: boolean };

function Secrets({ store, link }: { store: Store; link: Prepared }): VNode {
  return (
    <>
      <p>
        <strong>Nothing was copied: this looks secret.</strong> Anyone with the link can read all of it.
        {link.minimal && " A rule holds or reads it, so even the minimal link keeps it."}
      </p>
      <ul>
        {link.secrets.map((secret, index) => (
          <li key={index}>
            {secret.message} {!link.minimal && <PlaceLink store={store} place={secret} />}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Share({ store }: { store: Store }): VNode {
  const [state, setState] = useState<State>({ kind: "closed" });
  const [problem, setProblem] = useState("");

  const deliver = async (
    link: Prepared,
    text = link.url,
    what = link.minimal ? "Minimal link" : "Link",
  ): Promise<void> => setState({ kind: "made", link, text, what, copied: await copy(text) });

  const share = async (minimal: boolean): Promise<void> => {
    setProblem("");
    if (!minimal) setState({ kind: "working" });
    try {
      const link = await prepare(store, minimal);
      if (link.secrets.length > 0) setState({ kind: "stopped", link });
      else await deliver(link);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };

  const link = "link" in state ? state.link : undefined;
  const tooLong = link !== undefined && link.url.length > longLink;
  return (
    <Popover
      label="Share"
      testId="share"
      look="primary"
      open={state.kind !== "closed"}
      onOpen={() => share(false)}
      onClose={() => setState({ kind: "closed" })}
    >
      <div role="status">
        {state.kind === "working" && !problem && <p>Making the link…</p>}
        {state.kind === "stopped" && <Secrets store={store} link={state.link} />}
        {state.kind === "made" && (
          <p>
            <strong>
              {state.copied ? `${state.what} copied.` : "The browser refused the clipboard: copy it from here."}
            </strong>{" "}
            {state.link.url.length.toLocaleString("en")} characters.
            {tooLong && !state.link.minimal && " Some tools cut a link this long, so the minimal one is safer."}
          </p>
        )}
        {problem && <p class="fail">{problem}</p>}
      </div>
      {state.kind === "made" && (
        <textarea
          readOnly
          rows={2}
          aria-label={state.what}
          value={state.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <p class="buttons">
        {!link?.minimal && (link || problem) && (
          <button
            type="button"
            class={tooLong || state.kind === "stopped" ? "primary" : ""}
            onClick={() => share(true)}
          >
            Copy minimal link
          </button>
        )}
        {state.kind === "stopped" && (
          <button type="button" onClick={() => deliver(state.link)}>
            Copy anyway
          </button>
        )}
        {state.kind === "made" && (
          <button
            type="button"
            onClick={() => deliver(state.link, asMarkdown(state.link.url, store.resource.value), "Markdown")}
          >
            Copy as Markdown
          </button>
        )}
      </p>
      <p class="muted">
        A link holds the texts themselves, and nothing is uploaded. A minimal one keeps only the rules that answer and
        the fields that they read.
      </p>
    </Popover>
  );
}
