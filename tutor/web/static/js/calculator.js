// Tapping a tile types it. The server reads the fields as it would read a person's typing,
// and it has written on each key the melds that the key makes.
{
  const form = () => document.getElementById("calculator");
  const field = (name) => form().elements[name];
  const chosen = (name) => form().querySelector(`[name=${name}]:checked`);

  const codes = (text) =>
    [...text.matchAll(/(\d+)([mpszfj])/g)].flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit));
  const joined = (text) => text.replace(/([mpszfj])(?=\d+\1)/g, "");
  const listed = (...parts) => parts.filter(Boolean).join(",");
  const write = (name, value) => {
    field(name).value = value;
    form().dispatchEvent(new Event("input", { bubbles: true }));
  };
  const append = (name, code) => write(name, joined(field(name).value.trim() + code));

  // Another seat's field holds its tiles and then its melds.
  const partsOf = (name) => field(name).value.trim().match(/^(.*?)[\s,]*([a-z_]{3,}:.*)?$/i).slice(1);

  const addMeld = (meld) => {
    const name = chosen("whose")?.value || "melds";
    write(name, listed(...partsOf(name), meld));
  };

  const addTile = (code, into) => {
    const other = chosen("whose")?.value;
    const own = field("melds").value;
    const melded = own.includes("exposure") ? codes(own).length : 3 * (own.split(":").length - 1);
    const size = (field("hand").value.match(/\d/g) ?? []).length + melded;
    const full = size >= Number(chosen("size")?.value ?? form().querySelector("[data-hand-size]").dataset.handSize);
    if (other) {
      const [tiles, melds] = partsOf(other);
      write(other, listed(joined(tiles + code), melds));
    } else if (into === "win" || (into === "hand" && full)) write("win", code);
    else append(into, code);
  };

  // The joker takes the place of a tile in the last exposure, which keeps at least one.
  const exposeJoker = (joker) => {
    const [, before, last] = field("melds").value.match(/^(.*exposure:)(.*)$/) ?? [];
    const tiles = codes(last ?? "");
    if (tiles.filter((code) => code !== joker).length < 2) return;
    tiles[tiles.findLastIndex((code) => code !== joker)] = joker;
    write("melds", before + joined(tiles.join("")));
  };

  const add = (key) => {
    const into = chosen("into");
    if (key.add.endsWith("f") && !key.quint) {
      // A flower that can make no exposure is set aside, and a set has one of each.
      if (!codes(field("flowers").value).includes(key.add)) append("flowers", key.add);
    } else if (!into.matches("[data-meld-type]")) addTile(key.add, into.value);
    else if (key[into.value]) addMeld(key[into.value]);
    else if (key.add.endsWith("j")) exposeJoker(key.add);
  };

  const remove = ({ field: name, from, melds, remove: code }) => {
    const left = codes(from);
    if (code) left.splice(left.indexOf(code), 1);
    write(name, code ? listed(joined(left.join("")), melds) : from);
    // The button is about to be replaced, and would take the focus with it.
    chosen("into").focus({ preventScroll: true });
  };

  document.addEventListener("click", (event) => {
    const data = event.target.closest("#calculator button")?.dataset ?? {};
    if (data.add) add(data);
    else if (data.addMeld) addMeld(data.addMeld);
    else if (data.field) remove(data);
  });

  // A first meld or dora adds a row above the keys. The page scrolls by as much, or the next tap would miss.
  const bench = document.getElementById("bench");
  if (bench) {
    const [pad, pinned] = [".pad", ".in-view"].map((part) => form().querySelector(part));
    const padTop = () => pad.getBoundingClientRect().top;
    const overlap = () => Math.max(0, pinned.getBoundingClientRect().bottom - padTop());
    let before;
    document.addEventListener("htmx:before:swap", () => (before = { top: padTop(), overlap: overlap() }));
    new MutationObserver(() => {
      const isTyping = document.activeElement.matches(":read-write");
      if (isTyping || !pad.checkVisibility()) return;
      scrollBy(0, padTop() - before.top);
      // Someone who has not scrolled the pad under the pinned hand would not know to look there.
      if (before.overlap < 1) scrollBy(0, -overlap());
    }).observe(bench, { childList: true });
  }

  // This runs before htmx sees the event, so that it can ask for a whole page instead.
  const edited = (event) => {
    const { target } = event;
    if (!target.closest("#calculator")) return;
    // A field that was marked as wrong when the page loaded may now be right.
    form().querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    // Another rule set has other fields and options, and red fives change the pad.
    if (!target.matches("#rules, #option-red_fives")) return;
    event.stopPropagation();
    if (target.id === "rules") {
      for (const option of form().querySelectorAll("[name=options]")) option.disabled = true;
    }
    form().submit();
  };
  document.addEventListener("input", edited, { capture: true });
}
