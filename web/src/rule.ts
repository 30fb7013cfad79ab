// A rule page's entry: copy buttons.
import { copy } from "./clipboard";

for (const block of document.querySelectorAll<HTMLElement>("pre[data-copy]")) {
  const button = document.createElement("button");
  button.className = "copy";
  button.ariaLive = "polite";
  button.textContent = `Copy ${block.dataset.copy}`;
  button.addEventListener("click", async () => {
    const copied = await copy(block.textContent ?? "");
    if (!copied) getSelection()?.selectAllChildren(block);
    button.textContent = copied ? "Copied" : "Clipboard refused: press Ctrl+C";
  });
  block.before(button);
}
