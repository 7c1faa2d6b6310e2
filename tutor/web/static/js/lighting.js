// A line of working lights up its tiles when it is pointed at, tapped or focused.
{
  let lit = null;

  const light = (line) => {
    if (line === lit) return;
    lit = line;
    for (const old of document.querySelectorAll(".lit, .lighting")) old.classList.remove("lit", "lighting");
    const scope = line?.closest("[data-lighting]");
    if (!scope) return;
    line.classList.add("lit");
    const places = line.dataset.places.split(" ").filter(Boolean);
    for (const felt of scope.querySelectorAll(".lit-by-working")) {
      // Where several hands are shown, each has lines of its own.
      if (felt.closest("[data-lighting]") !== scope) continue;
      felt.classList.toggle("lighting", places.length > 0);
      for (const tile of felt.querySelectorAll("[data-place]")) {
        tile.classList.toggle("lit", places.includes(tile.dataset.place));
      }
      for (const fact of felt.querySelectorAll("[data-lit-by]")) {
        fact.classList.toggle("lit", fact.dataset.litBy === line.dataset.line);
      }
    }
  };

  const lineAt = (element) => element?.closest?.("[data-places]");
  document.addEventListener("focusin", (event) => light(lineAt(event.target)));
  document.addEventListener("pointerover", (event) => {
    light(lineAt(event.target) ?? lineAt(document.activeElement));
  });
}
