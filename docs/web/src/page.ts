// Every page loads this, and then only what it has a use for.

const libraries = document.querySelector<HTMLElement>("[data-libraries]")?.dataset.libraries;
const needed = libraries?.split(" ").filter(Boolean) ?? [];
const cells = [...document.querySelectorAll<HTMLElement>(".live-cell")];
const playground = document.querySelector<HTMLElement>(".playground");
const workbench = document.querySelector<HTMLElement>(".workbench");

try {
  if (cells.length) (await import("./chapter")).enliven(cells, needed);
  if (playground) (await import("./playgrounds")).open(playground, needed);
  if (workbench) (await import("./workbench")).open(workbench, needed);
} catch (error) {
  const retry = Object.assign(document.createElement("button"), { textContent: "Retry" });
  const bar = Object.assign(document.createElement("div"), { className: "live-status" });
  retry.className = "live-button";
  retry.addEventListener("click", () => location.reload());
  bar.append(`This page's scripts failed to load: ${error}`, retry);
  document.body.append(bar);
}

export {};
