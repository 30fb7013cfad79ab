// Lets the reader tick rules, and open them in the playground as one configuration.
import { element } from "../dom";

export function followTicks(rows: HTMLElement[]): void {
  const bar = element("#ticked");
  const link = element<HTMLAnchorElement>("a", bar);
  const update = (): void => {
    // The rows that a search has taken off the page count too.
    const names = rows.flatMap((row) => {
      const box = row.querySelector("input");
      const variant = row.querySelector("select")?.value;
      return box?.checked ? [variant ? `${box.value}:${variant}` : box.value] : [];
    });
    bar.hidden = names.length === 0;
    link.textContent = `Open ${names.length === 1 ? "1 rule" : `${names.length} rules`} in the playground`;
    link.href = `../#rules=${names.map(encodeURI).join(",")}`;
  };
  addEventListener("change", update);
  addEventListener("pageshow", update);
}
